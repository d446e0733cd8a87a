import { at } from '#engine/core/at'
import { cargoesIn, CONVOY_SIZES, type Cargo } from '../cargo'
import { shares, total } from '../chance'
import { officerGain, shipperGain, type Position, type Stakes } from '../judgement'
import { badge, contains, RANKS, type Packed, type Rank } from '../packed'
import { checkpointGain, deliveredWorth, keptWorth, thrill, type Road } from '../shipping'
import type { Dossier } from './dossier'
import { Regrets } from './regrets'

/** Tuned by play. */
const BLUFFING = {
  /** How much we guard against a table that has seen through us, and how much its habits count. */
  seenThrough: 0.3,
  habits: 1.6,
  /** In $k, beyond the rule of thumb: each illegal good and each informant that is shipped. */
  perIllegal: 3.4,
  perInformant: -1.9,
  /** In $k: what it adds to the turn that does not ship, while there are turns to spare. */
  patience: 4,
  rounds: 40,
  /** How many of the hands that we might seem to hold take part. */
  hands: 10,
}

/** A convoy, or with no cargo the best way not to ship one. */
interface Plan {
  cargo: Cargo | null
  /** As far as the table keeps to its habits. */
  gain: number
  /** By the answer of a table that has seen through us: what it adds for us, and for the table. */
  ours: number[]
  theirs: number[]
}

interface Holder {
  weight: number
  plans: Plan[]
  regrets: Regrets
}

function likelyHeld(rank: Rank, { seat }: Position, dossier: Dossier): boolean {
  const holders = dossier.beliefs.map(({ guesses }, rival) =>
    rival === seat
      ? 0
      : total(guesses.map(({ hand, weight }) => (contains(hand, badge(rank)) ? weight : 0))),
  )
  return total(holders) > 0.4
}

/** The plans of a hand, but for those that another beats whatever the table does. */
function plansOf(
  position: Position,
  hand: Packed,
  waitGain: number,
  road: Road,
  answers: Stakes[],
): Plan[] {
  const { seenThrough, habits, perIllegal, perInformant, patience } = BLUFFING
  let sure = waitGain + patience * road.outlook.second
  const plans: Plan[] = [{ cargo: null, gain: sure, ours: [0], theirs: [0] }]
  const kept = keptWorth(hand, road.outlook)
  for (const cargo of cargoesIn(hand)) {
    const gain =
      deliveredWorth(hand, cargo, road.outlook) -
      kept +
      habits * checkpointGain(cargo, road) +
      road.outlook.patrol * (perIllegal * cargo.illegal + perInformant * cargo.informants) +
      thrill(cargo, position)
    const plan = { cargo, gain, ours: [0], theirs: [0] }
    for (const stakes of answers) {
      const seized = cargo.seized[stakes.rank] ?? 0
      plan.ours.push(seenThrough * shipperGain(seized, cargo.value, stakes))
      plan.theirs.push(officerGain(seized, cargo.value, stakes))
    }
    sure = Math.max(sure, gain + Math.min(...plan.ours))
    plans.push(plan)
  }
  return plans.filter(({ gain, ours }) => gain + Math.max(...ours) >= sure)
}

/** A holder answers the table's strategies, and shows the table what its own would now bring. */
function playRound({ weight, plans, regrets }: Holder, table: readonly Regrets[]): void {
  for (let option = 0; option < plans.length; option++) {
    const { cargo, gain, ours } = plans[option] as Plan
    const answers = cargo && table[cargo.size - 2]
    let expected = gain
    for (let answer = 1; answers && answer < ours.length; answer++) {
      expected += (answers.strategy[answer] ?? 0) * (ours[answer] ?? 0)
    }
    regrets.gains[option] = expected
  }
  regrets.update()
  for (let option = 0; option < plans.length; option++) {
    const { cargo, theirs } = plans[option] as Plan
    const answers = cargo && table[cargo.size - 2]
    const chance = weight * (regrets.strategy[option] ?? 0)
    for (let answer = 1; answers && answer < theirs.length; answer++) {
      answers.gains[answer] = (answers.gains[answer] ?? 0) + chance * (theirs[answer] ?? 0)
    }
  }
}

/**
 * Mixes convoys by regret matching. We play every hand that we might seem to hold, against a table
 * that mostly keeps to its habits but may answer each size of convoy as well as can be. Returns
 * the chance with which our real hand lays each convoy, or none.
 */
export function mixConvoys(
  position: Position,
  dossier: Dossier,
  waitGain: number,
): { cargo: Cargo | null; chance: number }[] {
  const road = dossier.road(position.seat)
  const answers = RANKS.filter((rank) => likelyHeld(rank, position, dossier)).map((rank) => ({
    rank,
    badge: at(road.badges, rank),
    envy: road.envy,
  }))
  function holder(hand: Packed, weight: number, wait: number): Holder {
    const plans = plansOf(position, hand, wait, road, answers)
    return { weight, plans, regrets: new Regrets(plans.length) }
  }

  const { guesses } = dossier.belief(position.seat)
  const seeming = guesses.find(({ hand }) => hand === position.hand)?.weight ?? 0
  const own = holder(position.hand, Math.max(0.02, seeming), waitGain)
  if (own.plans.length === 1) return [{ cargo: at(own.plans, 0).cargo, chance: 1 }]

  const crossroads = dossier.crossroads(position.seat)
  const holders = guesses
    .filter(({ hand }) => hand !== position.hand)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, BLUFFING.hands)
    .map(({ hand, weight }) => holder(hand, weight, crossroads.waitGain(hand)))
    .concat(own)
  const table = CONVOY_SIZES.map(() => new Regrets(1 + answers.length))

  let played = own.plans.map(() => 0)
  for (let round = 1; round <= BLUFFING.rounds; round++) {
    for (const each of holders) playRound(each, table)
    for (const regrets of table) regrets.update()
    // Later rounds are nearer the solution, so they count for more.
    played = played.map((sum, option) => sum + round * round * (own.regrets.strategy[option] ?? 0))
  }
  return shares(played).map((chance, option) => ({ cargo: at(own.plans, option).cargo, chance }))
}
