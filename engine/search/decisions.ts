import type { BaseView, Game, Seat, Typed } from '#engine/core/game'
import { Match, type MatchSetup } from '#engine/core/match'
import type { SeatMove } from '#engine/core/searchable'

/** A decision as its seat met it. */
export interface Decision {
  /** How many of the game's moves came before it: the replay's position. */
  index: number
  view: BaseView
  events: Typed[]
  /** One answer, or the steps of a turn. They can be played in a row from `view`. */
  played: Typed[]
}

/**
 * What a seat decided in a game. Left out are its deals, the moves that decide nothing, a secret
 * choice that it changed later, and every move whose index `isOwn` refuses.
 */
export function decisionsOf(
  game: Game,
  setup: MatchSetup,
  moves: readonly SeatMove[],
  seat: Seat,
  isOwn: (index: number) => boolean = () => true,
): Decision[] {
  const match = new Match(game, setup)
  const decisions: Decision[] = []
  for (const [index, { seat: mover, move }] of moves.entries()) {
    const before = mover === seat && !game.isStanding?.(move) ? match.report(seat) : undefined
    const refusal = match.play(mover, move)
    if (refusal) throw new Error(`The rules refuse move ${index + 1} of the game: ${refusal}`)
    if (!before) continue

    const { view, events } = before
    const latest = decisions.at(-1)
    if (!view.awaited.includes(seat) && latest?.view.prompt?.id === view.prompt?.id) decisions.pop()
    if (!isOwn(index) || game.isDecision?.(move, view) === false) continue
    if (latest && continues(game, latest, index, view)) latest.played.push(move)
    else decisions.push({ index, view, events, played: [move] })
  }
  return decisions
}

/** Any move in between ends a decision: a gift, say, can pay for the steps that follow it. */
function continues(game: Game, decision: Decision, index: number, view: BaseView): boolean {
  const last = decision.played.at(-1)
  if (!last || game.search?.singleMoves) return false
  if (decision.index + decision.played.length !== index) return false
  return game.continuesDecision?.(last, view) ?? false
}
