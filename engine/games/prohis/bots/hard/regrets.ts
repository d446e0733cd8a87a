/** A player's options at one point of a game, and its regrets for not having taken each. */
export class Regrets {
  readonly strategy: number[]
  /** What each option brought in the round just played. */
  readonly gains: number[]
  readonly #regrets: number[]

  constructor(options: number) {
    this.strategy = Array<number>(options).fill(1 / options)
    this.gains = this.strategy.map(() => 0)
    this.#regrets = this.strategy.map(() => 0)
  }

  /** Regret matching+: moves the strategy towards the options that did better than it. */
  update(): void {
    const { strategy, gains } = this
    const regrets = this.#regrets
    let expected = 0
    for (let i = 0; i < gains.length; i++) expected += (strategy[i] ?? 0) * (gains[i] ?? 0)
    let sum = 0
    for (let i = 0; i < gains.length; i++) {
      sum += regrets[i] = Math.max(0, (regrets[i] ?? 0) + (gains[i] ?? 0) - expected)
      gains[i] = 0
    }
    if (sum > 0) for (let i = 0; i < gains.length; i++) strategy[i] = (regrets[i] ?? 0) / sum
  }
}
