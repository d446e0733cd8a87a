import { at } from '#engine/core/at'
import { flag, scores, softmax, type Network, type Question } from '#engine/search/network'
import { areaTakings } from '../../income'
import type { Stage, State } from '../../state'
import { voteWeight } from '../../vote'
import { bossesIn, lieutenantsIn, muscleIn } from '../policy/garrison'
import { basesOf, COMMITTEE, NOWHERE, ON_THE_MAP } from '../policy/places'
import { cashWorth, Position, spread, type Family } from '../policy/position'
import { USUAL_PLAYER } from '../policy/style'
import { gameFigures, lateness, squash } from './choice'

/** A finished rollout is a near thing within this many $M, since real players would differ a little. */
const NEAR_THING = 4
/** The banner moves a round's bill by about this many $M either way. */
const BILL_DOUBT = 25

/**
 * Counts the half rounds: a meeting with its income is one, and the Action phase the next. The
 * network judges a state only as one of them begins.
 */
export function halfRound(round: number, stage: Stage['name']): number {
  return 2 * round + (stage === 'chooseOrder' || stage === 'turn' || round === 0 ? 1 : 0)
}

/** What the family would earn where it stands, under an average banner. */
function incomeOf({ state, pays }: Position, { seat, places, rackets }: Family): number {
  let income = 0
  for (const { share, remainder } of areaTakings(state.pieces, seat)) income += share + remainder
  rackets.forEach((value, racket) => {
    if (places & basesOf(racket)) income += value * at(pays, racket)
  })
  return income
}

const sum = (values: readonly number[]): number => values.reduce((all, one) => all + one, 0)

function bestOther(values: readonly number[], seat: number): number {
  return values.reduce((best, value, other) => (other !== seat && value > best ? value : best), 0)
}

/** The figures by which the network says who will win. */
export function figuresOf(state: State): Question {
  const { chairman, cash, hirelings, houseRules, pieces } = state
  const seats = cash.length
  const meets = state.stage.name !== 'chooseOrder'
  // Whoever looks ahead to a meeting has not seen its banner.
  const banners = meets ? state.banners.slice(0, -1) : state.banners
  const position = new Position(state, Array(seats).fill(USUAL_PLAYER), banners)
  const { families, roundsLeft: left } = position
  const scale = spread(position.incomes)

  const earnings = families.map((family) => incomeOf(position, family))
  // F17: a treasury that cannot pay everyone pays nobody.
  const slack = meets ? (state.treasury - sum(earnings)) / (2 * BILL_DOUBT) : 1
  const incomes = earnings.map((income) => income * Math.max(0, Math.min(1, 0.5 + slack)))
  const votes = families.map(({ seat, officials }) =>
    position.family(seat).isIn(COMMITTEE)
      ? voteWeight({ pieces, chairman, meeting: null }, seat).total + officials
      : 0,
  )
  const clout = votes.map((weight, seat) => (weight > 0 ? weight + at(cash, seat) : 0))
  // At a meeting the coming income is known from the map, and takes the place of the cards' worth.
  const fortunes = families.map(
    ({ seat, wealth, racketTotal }) =>
      wealth + (meets ? cashWorth(left + 1) * (at(incomes, seat) - racketTotal) : 0),
  )
  const meanFortune = sum(fortunes) / seats
  const meanRackets = sum(families.map(({ racketTotal }) => racketTotal)) / seats
  const auditor = hirelings.auditor?.employer

  const context = gameFigures(position)
  context.push(flag(meets), flag(left === 3), flag(houseRules.noShelter), sum(cash) / 250)
  const options = families.map((family) => {
    const { seat, garrisons, racketTotal } = family
    const fortune = at(fortunes, seat)
    const weight = at(votes, seat)
    const lost = family.garrison(NOWHERE)
    return [
      (fortune - meanFortune) / scale,
      squash(fortune - bestOther(fortunes, seat), scale / 2),
      family.cash / 40,
      Math.min(family.cash, 15) / 15,
      (racketTotal - meanRackets) / 15,
      Math.max(...family.rackets) / 20,
      family.officials / 15,
      at(incomes, seat) / 40,
      weight / 25,
      flag(weight === 0),
      weight / (1 + sum(votes)),
      votes.filter((other) => other > weight).length / 3,
      at(clout, seat) / (1 + sum(clout)),
      squash(at(clout, seat) - bestOther(clout, seat), 15),
      flag(seat === chairman),
      seat === chairman ? squash(2 * at(clout, seat) - sum(clout), 20) : 0,
      lateness(seat, chairman, seats),
      seat === auditor ? 0.5 + (flag(meets) * bestOther(cash, seat)) / 60 : 0,
      meets && auditor !== undefined && seat !== auditor ? family.cash / 40 : 0,
      lieutenantsIn(lost) / 3,
      bossesIn(lost),
      bossesIn(family.garrison(COMMITTEE)),
      sum(garrisons.map(muscleIn)) / 4,
      flag((family.places & ON_THE_MAP) === 0),
    ]
  })
  return { context, options }
}

/** Each seat's chance to win, at the start of a half round or at the end of the game. */
export function prospects(network: Network, state: State): number[] {
  if (state.stage.name !== 'over') return softmax(scores(network, figuresOf(state)))
  return softmax(state.laundered.map((laundered) => laundered / NEAR_THING))
}
