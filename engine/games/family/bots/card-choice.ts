import { isOfficial, RACKETS, suitOf, totalValue, without, type Card } from '../cards'
import { bannerTotal, TRIPLE_BELOW, currentBanner, isWorthSaving } from '../income'
import type { PromptOf } from '../schemas'
import type { Advice } from './advice'
import type { Position } from './strategy'
import { areaIncome, racketIncome } from './model/earnings'
import { basesOf, racketAt } from './model/encoding'
import { playsOfficials } from './model/rollout'
import { rivalry } from './model/worth'
import { bestFirst } from './card-tracker'

/** Cards are held back only for a clear gain, as the rivals' cards are a guess. */
const HOLD_BACK_MARGIN = 2

/** F14: all its Rackets that are not worth saving, unless fewer keep the bonus triple, or the bill within the treasury. */
export function cardsToPlay(position: Position, { playable }: PromptOf<'playCards'>): Advice {
  const cashing = playsOfficials(position.world)
  const all = bestFirst(
    playable.filter((card) => (isOfficial(card) ? cashing : !isWorthSaving(position.view, card))),
  )
  const bannered = all.filter((card) => suitOf(card) === currentBanner(position.view))
  const choices = [
    all,
    ...all.map((_, kept) => all.slice(0, kept)),
    ...bannered.map((_, kept) => without(all, bannered.slice(kept))),
    ...bannered.map((card) => without(all, [card])),
  ]
  const gains = choices.map(
    (cards) => gain(position, cards) - (cards === all ? 0 : HOLD_BACK_MARGIN),
  )
  const cards = choices[gains.indexOf(Math.max(...gains))] ?? all
  const rackets = position.view.houseRules.spentRackets ? 'playSpentRackets' : 'playRackets'
  const code = cards.some(isOfficial) ? 'cashOfficials' : rackets
  return {
    move: { type: 'playCards', cards },
    reason: { code: playable.length === 0 ? 'nothingToPlay' : code },
  }
}

/** F15, F17: the bot's income less its rivals', if they play all that they can. */
function gain({ view, world, me }: Position, cards: readonly Card[]): number {
  const banner = currentBanner(view)
  const bannered = RACKETS.findIndex((racket) => racket === banner)
  const rivals = world.families.filter((family) => family !== me)
  const own = bannerTotal(cards, banner)
  let total = own
  for (const { places, rackets } of rivals) {
    if (bannered >= 0 && places & basesOf(bannered)) total += racketAt(rackets, bannered)
  }
  const times = total < TRIPLE_BELOW ? 3 : 2
  const pays = RACKETS.map((_, racket) => (racket === bannered ? times : 1))
  let bill = areaIncome(world, me) + totalValue(cards) + (times - 1) * own
  let lead = bill
  for (const rival of rivals) {
    const officials = playsOfficials(world) ? rival.officials : 0
    const income = areaIncome(world, rival) + racketIncome(rival, rival.places, pays) + officials
    bill += income
    lead -= rivalry(me, rival) * income
  }
  return bill > world.treasury ? 0 : lead
}
