import { CARDS, IN_WAREHOUSE, PRICE, type Card } from '../cards'
import type { Bribe } from '../schemas'
import { percent, type Option } from './advice'
import { cargoOf } from './cargo'
import { best, clamp, logistic } from './chance'
import { officerGain, shipperGain, stopOf, type Position, type Stakes } from './judgement'
import { badge, kindOf, one, pack, unpack } from './packed'
import { reach, type Suspicion } from './suspicion'
import { stakesOf } from './throwing'
import { bribeValue } from './word'
import { badgeWorth, handWorth, type Outlook } from './worth'

/** In $k. Tuned by self-play. */
const HAGGLING = {
  /** Added to an officer's price, since those who pay gladly have the most to hide. */
  wariness: 4.62,
  /** How unsure a shipper is of what the officer will take. */
  doubt: 1.88,
  /** What a shipper wants to be left with, of what a bribe saves. */
  margin: 2.5,
}

/** No convoy and controller together are worth more. */
export const DEAREST = 24

/** The least chance of being taken that makes an offer worth the officer's time. */
const HOPELESS = 0.1

interface Payment {
  bribe: Bribe
  value: number
  /** To the shipper: less than the value, as far as it comes out of the hand. */
  cost: number
}

/** The cheapest way to make up each sum that the shipper can pay exactly. */
function payments({ hand, warehouse, outlook }: Position): Payment[] {
  const bySum: (Payment | undefined)[] = [{ bribe: { hand: [], warehouse: [] }, value: 0, cost: 0 }]
  function consider(card: Card, from: keyof Bribe, cost: number): void {
    for (let sum = Math.min(bySum.length - 1, DEAREST - IN_WAREHOUSE[card]); sum >= 0; sum--) {
      const part = bySum[sum]
      const value = sum + IN_WAREHOUSE[card]
      if (!part || part.cost + cost >= (bySum[value]?.cost ?? Infinity)) continue
      const bribe = { ...part.bribe, [from]: [...part.bribe[from], card] }
      bySum[value] = { bribe, value, cost: part.cost + cost }
    }
  }

  let left = hand
  for (const card of unpack(hand)) {
    const before = handWorth(left, outlook)
    left -= one(kindOf(card))
    consider(card, 'hand', before - handWorth(left, outlook))
  }
  for (const card of [...CARDS].reverse()) {
    for (let held = warehouse[card]; held > 0; held--)
      consider(card, 'warehouse', IN_WAREHOUSE[card])
  }
  return bySum.slice(1).filter((payment) => payment !== undefined)
}

/** What a bribe costs its giver, as far as the table can tell. */
export function costOf(bribe: Bribe, outlook: Outlook): number {
  return bribeValue({ hand: [], warehouse: bribe.warehouse }) + handWorth(pack(bribe.hand), outlook)
}

interface Terms {
  /** What the shipper wants to be left with, of what a bribe saves. */
  margin: number
  /** What a further round of bargaining would bring, should this offer be refused. */
  later: number
}

/** The offer that gains most, given the chance that the officer takes each sum. */
export function bestOffer(
  position: Position,
  taken: (sum: number) => number,
  { margin, later }: Terms,
): Option {
  const { view, hand, outlook, temperament } = position
  const { rank, envy } = stopOf(position)
  const { seized, value } = cargoOf(pack(view.convoy?.cards ?? []))
  const risk = seized[rank] ?? 0
  const chance = percent(risk)
  const stakes = { rank, badge: badgeWorth(hand, rank, outlook), envy }
  const relief = -shipperGain(risk, value, stakes) - margin - 0.5 * temperament.greed

  // It never pays more than an inspection is likely to cost, nor makes an offer that is hopeless.
  const serious = payments(position).filter(
    ({ cost, value: sum }) => cost <= risk * value && taken(sum) >= HOPELESS,
  )
  const offers = serious.map(({ bribe, value: sum, cost }): Option => ({
    move: { type: 'offer', ...bribe },
    reason:
      cost < 0
        ? { code: 'ridOfIllegal', bribe: sum }
        : { code: 'cheaperThanSeizure', bribe: sum, chance, value },
    gain: taken(sum) * (relief - cost - envy * sum - later),
  }))
  const reason =
    risk === 0 ? { code: 'nothingToFear' as const } : { code: 'bribeTooDear' as const, chance }
  return best([{ move: { type: 'offerNothing' }, reason, gain: 0.01 }, ...offers])
}

/** The bribe that is as good as an inspection. Only the guilty pay, so it takes guilt as read. */
export function fairPrice(suspicion: Suspicion, stakes: Stakes): number {
  const gain = officerGain(reach(suspicion, stakes.rank), suspicion.value, stakes)
  return gain / (1 + stakes.envy) + HAGGLING.wariness
}

/** The stakes of the officer, who is the one asked. */
export function officerStakes(position: Position): Stakes {
  const { rank, envy } = stopOf(position)
  return stakesOf(position.hand + badge(rank), rank, position.outlook, envy)
}

/** The shipper's move, by what the officer has asked or can be expected to ask. */
export function offer(position: Position): Option {
  const { ledger, seat, outlook } = position
  const { officer, rank, size, envy, price } = stopOf(position)
  const terms = { margin: HAGGLING.margin, later: 0 }
  if (price !== null && !ledger.word.brokenBy(officer)) {
    return bestOffer(position, (sum) => (sum >= price ? 1 : logistic(sum - price) / 2), terms)
  }
  const expected = fairPrice(
    ledger.suspicion(seat, size),
    stakesOf(badge(rank), rank, outlook, envy),
  )
  return bestOffer(position, (sum) => logistic((sum - expected) / HAGGLING.doubt), terms)
}

/**
 * The officer's move, given the least bribe that it would rather have than an inspection. It
 * opens above that, comes down once, and always honours a price that it has named.
 */
export function answer(position: Position, least: number): Option {
  const { view, prompt, ledger, temperament } = position
  const { offer: bribe, answers, envy } = stopOf(position)
  const sum = bribe ? bribeValue(bribe) : 0
  const wanted = least + 0.5 * temperament.greed
  // What the shipper saves by paying out of the hand counts against the offer.
  const saved = bribe ? sum - costOf(bribe, ledger.outlook(view.turn)) : 0
  if (bribe && (sum - (saved * envy) / (1 + envy) >= wanted || ledger.word.priceMet)) {
    return { move: { type: 'accept' }, reason: { code: 'goodBribe', bribe: sum }, gain: 0 }
  }
  const price = clamp(Math.ceil(wanted) + (answers === 1 ? 1 : 0), PRICE.min, PRICE.max)
  // A shipper who has not come half way to the first price is not asked again.
  if (prompt.kind === 'answer' && prompt.price && (answers === 1 || 2 * sum >= price)) {
    return { move: { type: 'namePrice', price }, reason: { code: 'askForMore', price }, gain: 0 }
  }
  return { move: { type: 'inspect' }, reason: { code: 'noDeal' }, gain: 0 }
}
