import { at } from '#engine/core/at'
import { sorted } from './cards'
import type { Move, View } from './schemas'

/** Neither the order of a list matters, nor which of two like pieces in one place is used. */
export function gist(move: Move, { pieces }: View): unknown {
  const likeness = (id: number): string => {
    const { kind, owner, place } = at(pieces, id)
    return `${kind} ${owner} ${place}`
  }
  switch (move.type) {
    case 'propose':
      return move.shares.map(({ seat, cards }) => `${seat} ${sorted(cards).join()}`).sort()
    case 'vote':
      return [move.side, move.spend, sorted(move.officials)]
    case 'playCards':
      return sorted(move.cards)
    case 'hireMuscle':
      return likeness(move.piece)
    case 'assign':
      return move.draft.map(({ piece, to }) => `${likeness(piece)} ${to}`).sort()
    case 'attack':
      return [move.area, move.rival, move.losses.map((id) => at(pieces, id).kind).sort()]
    default:
      return move
  }
}
