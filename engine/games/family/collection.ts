import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { allAmong, isOfficial, sorted, without, type Card } from './cards'
import { beginPhase } from './deals'
import { bannerTotal, currentBanner, playableCards, takingsOf } from './income'
import { ask, payTreasury, type Choosing, type Refusal, type State, type Tell } from './state'

export function beginIncome(state: State, tell: Tell): void {
  beginPhase(state, tell)
  tell({ type: 'phaseBegan', phase: 'income' })
  ask(state, { name: 'playCards', choices: state.hands.map(() => null) })
}

/** F14 */
export function playCards(
  state: State,
  { choices }: Choosing,
  seat: Seat,
  cards: Card[],
  tell: Tell,
): Refusal | undefined {
  const hand = at(state.hands, seat)
  if (!allAmong(cards, hand)) return 'cardsNotHeld'
  if (!allAmong(cards, playableCards(state.pieces, seat, hand))) return 'notPlayable'
  choices[seat] = sorted(cards)
  if (choices.every((choice) => choice !== null)) collect(state, choices, tell)
}

/** F16, F17 */
function collect(state: State, played: Card[][], tell: Tell): void {
  const { treasury, hands } = state
  const banner = currentBanner(state)
  const total = bannerTotal(played.flat(), banner)
  const takings = played.map((cards, seat) => takingsOf(state, seat, cards, total))
  const bill = takings.reduce((sum, { total }) => sum + total, 0)
  const paid = bill <= treasury
  if (paid) {
    takings.forEach(({ total }, seat) => {
      payTreasury(state, seat, -total)
      const officials = at(played, seat).filter(isOfficial)
      hands[seat] = without(at(hands, seat), officials)
      state.discards.push(...officials)
    })
  }
  tell({ type: 'income', banner, bannerTotal: total, takings, bill, treasury, paid })
  beginPhase(state, tell)
  tell({ type: 'phaseBegan', phase: 'action' })
  ask(state, { name: 'chooseOrder' })
}
