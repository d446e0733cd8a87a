import { addInputs, addRow, HIDDEN, ROW } from '#engine/search/network'

const shared = new Float64Array(ROW)
const sums = new Float64Array(ROW)
const slopes = new Float64Array(ROW)
const sharedSlopes = new Float64Array(ROW)

/** An option whose score hardly matters is not worth its share of the work. */
const NEGLIGIBLE = 0.01

export function newNetwork(inputs, random) {
  return Float64Array.from({ length: HIDDEN + inputs * ROW }, (_, index) => {
    if (index < HIDDEN) return 0.1 * (random() - 0.5)
    return (index - HIDDEN) % ROW === HIDDEN ? 0 : 0.5 * (random() - 0.5)
  })
}

/** Fits a network in place: backpropagation, and Adam for the steps. */
export class Learner {
  steps = 0

  constructor(network) {
    this.network = network
    this.gradient = new Float64Array(network.length)
    this.mean = new Float64Array(network.length)
    this.square = new Float64Array(network.length)
  }

  /** `wishes` say how much each option's score should rise. */
  learn({ context, options }, wishes) {
    const { network, gradient } = this
    let largest = 0
    for (const wish of wishes) largest = Math.max(largest, Math.abs(wish))
    addInputs(network, context, 0, shared.fill(0))
    sharedSlopes.fill(0)
    for (let index = 0; index < options.length; index++) {
      const wish = wishes[index]
      if (Math.abs(wish) <= NEGLIGIBLE * largest) continue
      sums.set(shared)
      addInputs(network, options[index], context.length, sums)
      for (let unit = 0; unit < HIDDEN; unit++) {
        const active = 2 * wish * Number(sums[unit] > 0)
        gradient[unit] += active * sums[unit]
        sharedSlopes[unit] += slopes[unit] = active * network[unit]
      }
      slopes[HIDDEN] = wish
      this.#spread(options[index], context.length, slopes)
    }
    this.#spread(context, 0, sharedSlopes)
  }

  #spread(inputs, first, slopes) {
    const { gradient } = this
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index]
      if (input === 0) continue
      addRow(gradient, HIDDEN + (first + index) * ROW, slopes, 0, input)
    }
  }

  step(rate) {
    const { network, gradient, mean, square } = this
    const pace = (rate * Math.sqrt(1 - 0.995 ** ++this.steps)) / (1 - 0.9 ** this.steps)
    for (let index = 0; index < network.length; index++) {
      mean[index] += 0.1 * (gradient[index] - mean[index])
      square[index] += 0.005 * (gradient[index] ** 2 - square[index])
      network[index] += (pace * mean[index]) / (Math.sqrt(square[index]) + 1e-6)
    }
    gradient.fill(0)
  }
}
