import { at } from '#engine/core/at'
import { everySeat } from '#engine/core/game'
import type { Move } from '../../schemas'
import type { Cargo } from '../cargo'
import { total } from '../chance'
import { DEAREST, officerStakes } from '../haggling'
import { officerGain, type Position, type Stakes } from '../judgement'
import { badge, contains, controllerOf, RANKS } from '../packed'
import { stakesOf } from '../throwing'
import type { Dossier } from './dossier'
import { highestThrown } from './officers'

/** What a controller is worth to us, who use it better than most, against the rule of thumb. */
const KEEPING = 1.3

type Chances = readonly { cargo: Cargo; weight: number }[]

function expectedGain(cargoes: Chances, stakes: Stakes): number {
  const kept = { ...stakes, badge: KEEPING * stakes.badge }
  let sum = 0
  for (const { cargo, weight } of cargoes) {
    sum += weight * officerGain(cargo.seized[stakes.rank] ?? 0, cargo.value, kept)
  }
  return sum / total(cargoes.map(({ weight }) => weight))
}

/** Each answer to the convoy on the road, weighed over every cargo that it may hold. */
export function answersToConvoy(
  position: Position,
  dossier: Dossier,
): { move: Move; gain: number }[] {
  const { view, seat, hand, outlook, envy, ledger, temperament } = position
  const held = RANKS.filter((rank) => contains(hand, badge(rank)))
  const wave = { move: { type: 'wave' }, gain: 0 } as const
  if (held.length === 0) return [wave]

  const cargoes = dossier.belief(view.turn).cargoes()
  const others = everySeat(ledger.seats).filter((other) => other !== seat && other !== view.turn)
  const size = at(cargoes, 0).cargo.size
  const highest = highestThrown(others.map((other) => dossier.throws(other, view.turn, size)))

  const throws = held.map((rank) => {
    const stakes = stakesOf(hand, rank, outlook, at(envy, view.turn))
    const gain = expectedGain(cargoes, stakes) + 0.4 * temperament.nerve
    const officer = total(highest.slice(0, rank)) + at(highest, rank) / 2
    // A throw that will surely be beaten risks nothing, but is still not made for nothing.
    const move = { type: 'throw', controller: controllerOf(rank) } as const
    return { move, gain: gain * (gain > 0 ? officer : 1) }
  })
  return [wave, ...throws]
}

/** The least bribe that beats inspecting the convoy of a shipper who is willing to pay it. */
export function leastBribe(position: Position, dossier: Dossier): number {
  const shipper = position.view.turn
  const stakes = officerStakes(position)
  const cargoes = dossier.belief(shipper).cargoes()
  for (let sum = 1; sum < DEAREST; sum++) {
    const pays = dossier.bargaining.wouldPay(shipper, sum)
    const willing = cargoes.map(({ cargo, weight }) => ({ cargo, weight: weight * pays(cargo) }))
    if (sum * (1 + stakes.envy) >= expectedGain(willing, stakes)) return sum
  }
  return DEAREST
}
