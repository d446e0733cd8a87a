import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { shuffle } from '#engine/core/stream'
import { allAmong, isOfficial, sorted, without, type Card } from './cards'
import { beginPhase } from './deals'
import { bannerTotal, currentBanner, isPlayable, takingsOf } from './income'
import {
  ask,
  payTreasury,
  type CardChoiceStage,
  type Refusal,
  type State,
  type Tell,
} from './state'

export function beginIncome(state: State, tell: Tell): void {
  beginPhase(state, tell)
  tell({ type: 'phaseBegan', phase: 'income' })
  ask(state, { name: 'playCards', choices: state.hands.map(() => null) })
}

/** F14 */
export function playCards(
  state: State,
  { choices }: CardChoiceStage,
  seat: Seat,
  cards: Card[],
  tell: Tell,
): Refusal | undefined {
  const hand = at(state.hands, seat)
  if (!allAmong(cards, hand)) return 'cardsNotHeld'
  if (!cards.every((card) => isPlayable(state.pieces, seat, card))) return 'notPlayable'
  choices[seat] = sorted(cards)
  if (choices.every((choice) => choice !== null)) collect(state, choices, tell)
}

/** F16, F17 */
function collect(state: State, played: Card[][], tell: Tell): void {
  const { treasury, hands } = state
  const banner = currentBanner(state)
  const total = played.reduce((sum, cards) => sum + bannerTotal(cards, banner), 0)
  const takings = played.map((cards, seat) => takingsOf(state, seat, cards, total))
  const bill = takings.reduce((sum, { total }) => sum + total, 0)
  const paid = bill <= treasury
  if (paid) {
    takings.forEach(({ total }, seat) => {
      payTreasury(state, seat, -total)
      const officials = at(played, seat).filter(isOfficial)
      if (officials.length === 0) return
      hands[seat] = without(at(hands, seat), officials)
      state.discards.push(...officials)
    })
  }
  tell({ type: 'income', banner, bannerTotal: total, takings, bill, treasury, paid })
  if (paid && state.houseRules.spentRackets) spendRackets(state, played.flat(), tell)
  beginPhase(state, tell)
  tell({ type: 'phaseBegan', phase: 'action' })
  ask(state, { name: 'chooseOrder' })
}

/** H2 */
function spendRackets(state: State, played: Card[], tell: Tell): void {
  const cards = sorted(played.filter((card) => !isOfficial(card)))
  if (cards.length === 0) return
  state.hands = state.hands.map((hand) => without(hand, cards))
  state.decks.rackets.unshift(...shuffle(state.stream, [...cards]))
  tell({ type: 'racketsSpent', cards })
}
