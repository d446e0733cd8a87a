import { at } from '#engine/core/at'
import { shuffle } from '#engine/core/stream'
import { advanceTo, isOpen, mayBribe } from './action'
import { PRICE, spareLieutenants } from './board'
import { withCards, type Card } from './cards'
import { hirelingPrice, lieutenantsForSale, musclePrice } from './hiring'
import { launderingFee, launderingRange } from './laundering'
import type { MoveOf, Turn } from './schemas'
import { payTreasury, within, type Refusal, type State, type Tell } from './state'

/** F19 */
export function buyLieutenants(
  state: State,
  turn: Turn,
  count: number,
  tell: Tell,
): Refusal | undefined {
  const { seat } = turn
  if (!isOpen(turn, 'lieutenants')) return 'stepClosed'
  if (!within(count, lieutenantsForSale(state, seat))) return 'notForHire'
  for (const piece of spareLieutenants(state.pieces, seat).slice(0, count))
    piece.place = 'committee'
  const price = count * PRICE.lieutenant
  payTreasury(state, seat, price)
  tell({ type: 'boughtLieutenants', seat, count, price })
}

/** F20 */
export function hireMuscle(state: State, turn: Turn, id: number, tell: Tell): Refusal | undefined {
  const { seat } = turn
  if (!isOpen(turn, 'muscle')) return 'stepClosed'
  const price = musclePrice(state, seat, id)
  if (price === null) return 'notForHire'
  const piece = at(state.pieces, id)
  tell({ type: 'hiredMuscle', seat, piece: id, kind: piece.kind, from: piece.owner, price })
  piece.owner = seat
  piece.place = 'committee'
  payTreasury(state, seat, price)
  advanceTo(state, turn, 'muscle', tell)
}

/** F21 */
export function hire(
  state: State,
  turn: Turn,
  { hireling, price }: MoveOf<'hire'>,
  tell: Tell,
): Refusal | undefined {
  const { seat } = turn
  if (!isOpen(turn, hireling)) return 'stepClosed'
  const range = hirelingPrice(state, seat, hireling)
  if (!range) return 'notForHire'
  if (!within(price, range)) return 'sumOutOfRange'
  tell({ type: 'hired', seat, hireling, from: state.hirelings[hireling]?.employer ?? null, price })
  state.hirelings[hireling] = { employer: seat, price }
  payTreasury(state, seat, price)
  advanceTo(state, turn, hireling === 'liquidator' ? 'auditor' : 'official', tell)
}

/** F22 */
export function bribeOfficial(state: State, turn: Turn, tell: Tell): Refusal | undefined {
  const { seat } = turn
  if (!isOpen(turn, 'official')) return 'stepClosed'
  if (!mayBribe(state, seat)) return 'notForHire'
  const { officials } = state.decks
  const reshuffled = officials.length === 0
  if (reshuffled) officials.push(...shuffle(state.stream, state.discards.splice(0)))
  const card = officials.pop() as Card
  state.hands[seat] = withCards(at(state.hands, seat), [card])
  payTreasury(state, seat, PRICE.official)
  tell(
    { type: 'bribedOfficial', seat, reshuffled, card },
    { only: [seat], others: { type: 'bribedOfficial', seat, reshuffled, card: null } },
  )
  advanceTo(state, turn, 'launder', tell)
}

/** F23 */
export function launder(state: State, turn: Turn, sum: number, tell: Tell): Refusal | undefined {
  const { seat } = turn
  if (!isOpen(turn, 'launder')) return 'stepClosed'
  if (sum < 1 || !within(sum, launderingRange(at(state.cash, seat)))) return 'sumOutOfRange'
  const fee = launderingFee(sum, state.hirelings.auditor?.employer === seat)
  const total = at(state.laundered, seat) + sum
  payTreasury(state, seat, sum + fee)
  state.laundered[seat] = total
  tell({ type: 'laundered', seat, sum, fee, total })
  advanceTo(state, turn, 'assign', tell)
}
