import type { Random } from '#engine/core/random'

/** A choice put to a network: figures about the situation, and figures about each option. */
export interface Question {
  context: readonly number[]
  options: readonly (readonly number[])[]
}

/**
 * One hidden layer that scores each option in its context. The first `HIDDEN` weights lead out of
 * the layer. Then comes a row for each input, whose last weight goes straight to the score.
 */
export type Network = Float64Array

/** A yes or a no, as a network's input. */
export const flag = (holds: boolean): number => (holds ? 1 : 0)

export const HIDDEN = 32
export const ROW = HIDDEN + 1

// Reused, since a rollout asks thousands of questions.
const shared = new Float64Array(ROW)
const sums = new Float64Array(ROW)

/** Adds a multiple of one row to another, three weights a pass: this is where the time goes. */
export function addRow(
  target: Float64Array,
  to: number,
  source: Float64Array,
  from: number,
  factor: number,
): void {
  for (const end = from + ROW; from < end; from += 3, to += 3) {
    target[to] = (target[to] as number) + factor * (source[from] as number)
    target[to + 1] = (target[to + 1] as number) + factor * (source[from + 1] as number)
    target[to + 2] = (target[to + 2] as number) + factor * (source[from + 2] as number)
  }
}

/** Adds the weighted inputs to `units`. `first` is the number of the first input's row. */
export function addInputs(
  network: Network,
  inputs: readonly number[],
  first: number,
  units: Float64Array,
): void {
  for (let index = 0; index < inputs.length; index++) {
    const input = inputs[index] as number
    if (input === 0) continue
    addRow(units, 0, network, HIDDEN + (first + index) * ROW, input)
  }
}

export function scores(network: Network, { context, options }: Question): number[] {
  if (network.length !== HIDDEN + (context.length + (options[0]?.length ?? 0)) * ROW) {
    throw new Error('The weights were fitted to other inputs: train them again')
  }
  addInputs(network, context, 0, shared.fill(0))
  return options.map((option) => {
    sums.set(shared)
    addInputs(network, option, context.length, sums)
    let score = sums[HIDDEN] as number
    for (let unit = 0; unit < HIDDEN; unit++) {
      const sum = sums[unit] as number
      // Twice max(0, sum), without a branch that the processor would mispredict.
      score += (sum + Math.abs(sum)) * (network[unit] as number)
    }
    return score
  })
}

/** Chances that add up to 1. A score that is higher by 1 is e times as likely. */
export function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores)
  const weights = scores.map((score) => Math.exp(score - most))
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  return weights.map((weight) => weight / total)
}

/** An index drawn by lot, in proportion to its weight. */
export function drawIndex(random: Random, weights: readonly number[]): number {
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0)
  for (let index = weights.length - 1; index > 0; index--) {
    left -= weights[index] as number
    if (left < 0) return index
  }
  return 0
}
