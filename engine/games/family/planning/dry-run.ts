// A preview plays the real rules on a copy of what a view shows, so it cannot differ from the result.
import { everySeat, type Seat } from '#engine/core/game'
import { openStream } from '#engine/core/stream'
import { beginTurn, turnPrompt } from '../action'
import { bossOf, clockwise } from '../board'
import { CARDS, isOfficial } from '../cards'
import { rules } from '../rules'
import type { Event, Move, Turn, View } from '../schemas'
import type { State } from '../state'

const ANY_SEED = '0'.repeat(64)

/** For playing a move whose events are of no interest. */
export function ignore(): void {}

/** Whether the viewer's turn is in progress, or still to come in this Action phase. */
export function hasTurnAhead({ seat, stage, turn }: View): boolean {
  if (seat === null || !turn) return seat !== null && stage === 'chooseOrder'
  return turn.order.indexOf(seat) >= turn.order.indexOf(turn.seat)
}

/** F29: a view shows that a Boss is dead, and only the events say in which round he died. */
export function lostBossThisRound(events: readonly Event[], seat: Seat): boolean {
  const last = events.findLast(
    (event) =>
      event.type === 'roundBegan' || (event.type === 'liquidated' && event.victim === seat),
  )
  return last?.type === 'liquidated'
}

/**
 * A state in which it is the viewer's turn: as it stands, or as it would begin if the rivals did
 * nothing more. The hidden cards are stand-ins, since only their number matters in a turn.
 */
export function stateOnTurn(view: View, bossLostThisRound = false): { state: State; turn: Turn } {
  const seat = view.seat ?? 0
  const seats = everySeat(view.cash.length)
  const { liquidator, auditor } = view.hirelings
  const officials = view.decks.officials + view.decks.discards.length
  const state: State = {
    ...view,
    cash: [...view.cash],
    laundered: [...view.laundered],
    pieces: view.pieces.map((piece) => ({ ...piece })),
    hirelings: { liquidator, auditor },
    sheltered: [...view.sheltered],
    records: view.records.map((record) => ({ ...record })),
    stream: openStream(ANY_SEED),
    decks: { rackets: [], officials: CARDS.filter(isOfficial).slice(0, officials), banners: [] },
    discards: [],
    hands: seats.map(() => []),
    killedIn: seats.map(() => null),
    offers: [],
    offersBetween: [],
    giftsAndOffers: [],
    promptId: 0,
    phases: 0,
    stage: { name: 'over' },
  }
  if (view.turn?.seat === seat) {
    state.stage = { name: 'turn', ...view.turn, attacked: [...view.turn.attacked] }
  } else {
    const isDue = bossOf(view.pieces, seat).place === null && !bossLostThisRound
    if (isDue) state.killedIn[seat] = view.round - 1
    beginTurn(state, view.turn?.order ?? clockwise(seat, seats.length), seat, ignore)
  }
  return { state, turn: state.stage as Turn }
}

/** The viewer's view after one more step of their turn. Their hand stays as it is. */
export function viewAfter(view: View, step: Move): View {
  const { state, turn } = stateOnTurn(view)
  rules.play(state, turn.seat, step, ignore)
  const { cash, laundered, treasury, pieces, hirelings, sheltered } = state
  const prompt = turnPrompt(state, turn)
  return { ...view, cash, laundered, treasury, pieces, hirelings, sheltered, turn, prompt }
}
