import { at } from '#engine/core/at'
import type { Reason } from '#engine/games/family/bots/advice'
import { PLACES } from '#engine/games/family/board'
import { sorted } from '#engine/games/family/cards'
import { viewAfter } from '#engine/games/family/planning/dry-run'
import type { Assignment, Move, View } from '#engine/games/family/schemas'
import type { Adviser, Blank, Words } from '#renderer/table/contract'
import { sharesOf } from '../narration/describe'
import { cardName, money, named, pieceList, placeName, suitName, words } from '../words'
import { position } from './position'

const SUMS = ['sum', 'spend', 'reserve', 'income']
const SEATS = ['victim', 'rival']

function advise(move: Move, { pieces }: View): Words {
  const key = `advice.${move.type}`
  switch (move.type) {
    case 'station':
      return words(key, { area: placeName(move.area) })
    case 'propose':
      return words(key, { shares: sharesOf(move) })
    case 'callVote':
      return words(move.order.length > 1 ? key : 'advice.voteEmpty', {
        order: move.order.map(named),
      })
    case 'vote': {
      const aids = [
        ...sorted(move.officials).map(cardName),
        ...(move.spend ? [money(move.spend)] : []),
      ]
      return words(`advice.vote.${move.side}${aids.length > 0 ? 'With' : ''}`, { aids })
    }
    case 'sendAuditor':
    case 'liquidate':
      return words(key, { who: named(move.victim) })
    case 'playCards':
      return words(move.cards.length > 0 ? key : 'advice.playNothing', {
        cards: move.cards.map(cardName),
      })
    case 'chooseOrder':
      return words(`advice.go.${move.go}`)
    case 'buyLieutenants':
      return words(key, { pieces: words('some.lieutenant', { count: move.count }) })
    case 'hire':
      return words(key, { pieces: words(`some.${move.hireling}`), sum: money(move.price) })
    case 'launder':
      return words(key, { sum: money(move.sum) })
    case 'attack':
      return words(move.losses.length > 0 ? 'advice.attackAtCost' : key, {
        who: named(move.rival),
        area: placeName(move.area),
        losses: pieceList(move.losses.map((id) => at(pieces, id).kind)),
      })
    default:
      return words(key)
  }
}

/** A sentence for each place that pieces leave. */
function adviseMoving(draft: readonly Assignment[], { pieces }: View): Words[] {
  const moves = draft.map(({ piece, to }) => ({ ...at(pieces, piece), to }))
  const sentences = PLACES.flatMap((from) => {
    const journeys = PLACES.flatMap((to) => {
      const going = moves.filter((move) => move.place === from && move.to === to)
      const blanks = { pieces: pieceList(going.map(({ kind }) => kind)), area: placeName(to) }
      const key = to === 'committee' ? 'advice.toCommittee' : 'advice.toArea'
      return going.length > 0 ? words(key, blanks) : []
    })
    const key = from === 'committee' ? 'advice.fromCommittee' : 'advice.fromArea'
    return journeys.length > 0 ? words(key, { area: placeName(from), journeys }) : []
  })
  return sentences.length > 0 ? sentences : [words('advice.stay')]
}

function explain(reason: Reason): Words {
  const blanks: Record<string, Blank> = {}
  for (const [name, figure] of Object.entries(reason)) {
    if (typeof figure !== 'number') continue
    blanks[name] = SUMS.includes(name)
      ? money(figure)
      : SEATS.includes(name)
        ? named(figure)
        : figure
  }
  if ('racket' in reason) blanks.racket = suitName(reason.racket)
  return words(`reason.${reason.code}`, blanks)
}

/** All the Muscle from one employer and place goes in one sentence, and the turn's end goes without saying. */
function adviseSteps(moves: readonly Move[], first: View): Words[] {
  const steps = moves.length > 1 ? moves.filter(({ type }) => type !== 'endTurn') : moves
  const hired = steps.flatMap((move) =>
    move.type === 'hireMuscle' ? at(first.pieces, move.piece) : [],
  )
  let view = first
  return steps.flatMap((move, index) => {
    if (index > 0) view = viewAfter(view, at(steps, index - 1))
    if (move.type === 'assign') return adviseMoving(move.draft, view)
    if (move.type !== 'hireMuscle') return advise(move, view)
    const { id, owner, place } = at(first.pieces, move.piece)
    const together = hired.filter((piece) => piece.owner === owner && piece.place === place)
    if (at(together, 0).id !== id) return []
    const pieces = pieceList(together.map(({ kind }) => kind))
    return owner === null
      ? words('advice.hireMuscle', { pieces })
      : words('advice.poachMuscle', {
          pieces,
          who: named(owner),
          area: placeName(place ?? 'unemployed'),
        })
  })
}

export const adviser: Adviser<View> = {
  startWorker: () => new Worker(new URL('./hint-worker.ts', import.meta.url)),
  moves: adviseSteps,
  reason: explain,
  position,
  reviews: true,
}
