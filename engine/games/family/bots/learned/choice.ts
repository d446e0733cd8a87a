import { at } from '#engine/core/at'
import { flag, scores, type Network, type Question } from '#engine/search/network'
import type { Position } from '../policy/position'

/** The options of one decision, with the figures by which a network scores them. */
export interface Choice<Option> extends Question {
  all: Option[]
}

export function favourite<Option>(network: Network, choice: Choice<Option>): Option {
  const scored = scores(network, choice)
  return at(choice.all, scored.indexOf(Math.max(...scored)))
}

export function ranked<Option>(network: Network, choice: Choice<Option>): Option[] {
  const scored = scores(network, choice)
  return [...choice.all.keys()]
    .sort((a, b) => at(scored, b) - at(scored, a))
    .map((index) => at(choice.all, index))
}

/** From −1 to 1, and half way there at `half`. Cheaper than a hyperbolic tangent. */
export const squash = (value: number, half: number): number => value / (half + Math.abs(value))

/** The figures that every network is given. Like all the others, each lies about between −1 and 1. */
export function gameFigures({ roundsLeft: left, families, state }: Position): number[] {
  return [
    1,
    flag(left === 0),
    flag(left === 1),
    flag(left === 2),
    left / 10,
    flag(families.length === 3),
    flag(families.length === 5),
    flag(state.houseRules.spentRackets),
  ]
}

/** How late a seat moves if the Chairman goes last: 0 for the first, and 1 for the Chairman. */
export function lateness(seat: number, chairman: number, seats: number): number {
  return ((seat - chairman - 1 + seats) % seats) / (seats - 1)
}
