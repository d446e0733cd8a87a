import { at } from '#engine/core/at'
import { flag } from '#engine/search/network'
import { cardsOf, IN_WAREHOUSE, TURNS_OVER, type Card } from '../cards'
import type { Bribe, Move } from '../schemas'
import { bribeValue } from './bargaining'
import { cargoOf } from './cargo'
import { endRisk, excess, habit, situation, wealth } from './position'
import type { Decision, Position } from './position'
import { suspect } from './suspicion'

/** In $k. */
const SUMS = [1, 2, 4, 6, 8, 10, 12]
/** The most that a convoy which cannot be seized offers, to look guilty and invite an inspection. */
const BAIT = 2

/** Makes up a sum from so many illegal goods in hand, then the warehouse, then legal goods in hand. */
function pay({ hand, warehouse }: Position, sum: number, illegal: number, atLeast: boolean): Bribe {
  const bribe: Bribe = { hand: Array<Card>(illegal).fill('illegal'), warehouse: [] }
  let left = sum - IN_WAREHOUSE.illegal * illegal
  let smallestLeft: Card | undefined
  for (const card of cardsOf(warehouse).sort((a, b) => IN_WAREHOUSE[b] - IN_WAREHOUSE[a])) {
    if (IN_WAREHOUSE[card] > left) smallestLeft = card
    else {
      bribe.warehouse.push(card)
      left -= IN_WAREHOUSE[card]
    }
  }
  if (atLeast && left > hand.legal && smallestLeft) bribe.warehouse.push(smallestLeft)
  else bribe.hand.push(...Array<Card>(Math.min(excess(left), hand.legal)).fill('legal'))
  return bribe
}

/** To offer nothing or a bribe, never more than the convoy is worth. */
export function offerDecision(position: Position): Decision {
  const { view, seat, hand, ledger } = position
  const { cards, stop } = view.convoy ?? {}
  if (!cards || !stop) throw new Error('This seat has no convoy that was stopped')
  const { price, highest } = ledger.bargaining
  const cargo = cargoOf(cards)
  const rank = TURNS_OVER[stop.controller]
  const seized = at(cargo.seized, rank)
  const atStake = seized * cargo.value
  const seemsAtStake = at(suspect(position).haul, rank)
  const risk = endRisk(view, seat)
  const cheat = ledger.bargaining.brokenBy(stop.officer)

  const moves: Move[] = [{ type: 'offerNothing' }]
  const options = [[1, 2 * seized, 0, 0, 0, 0, 0, 0, 0, 0, 0]]
  const considered = new Set<number>()
  for (let illegal = 0; illegal <= Math.min(3, hand.illegal); illegal++) {
    for (const sum of price > 0 ? [price, ...SUMS.filter((sum) => sum < price)] : SUMS) {
      if (sum <= IN_WAREHOUSE.illegal * (illegal - 1)) continue
      const bribe = pay(position, sum, illegal, sum === price)
      const value = bribeValue(bribe)
      const cost = value - IN_WAREHOUSE.illegal * illegal
      const key = 4 * value + illegal
      if (value === 0 || cost > (seized > 0 ? cargo.value : BAIT) || considered.has(key)) continue
      considered.add(key)
      const meets = flag(price > 0 && value >= price)
      moves.push({ type: 'offer', ...bribe })
      options.push([
        0,
        0,
        value / 6,
        illegal,
        illegal * risk,
        meets,
        meets * flag(cheat),
        excess(value - atStake) / 4,
        excess(seemsAtStake - value) / 4,
        flag(value <= BAIT),
        flag(value <= highest),
      ])
    }
  }

  const officer = ledger.of(stop.officer)
  const context = situation(position).concat([
    rank - 2,
    cargo.size - 3,
    2 * seized - 1,
    atStake / 6,
    seemsAtStake / 6,
    flag(stop.answers === 1),
    flag(stop.answers === 2),
    Math.min(3, price / 8),
    flag(cheat),
    habit(officer.bought, officer.tempted, 0.5),
    officer.taken / Math.max(1, officer.bought) / 6,
    Math.min(2, officer.refused / 6),
    Math.tanh((wealth(officer) - wealth(position)) / 15),
  ])
  return { network: 'offer', context, options, moves }
}
