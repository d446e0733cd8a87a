import { at } from '#engine/core/at'
import type { Random } from '#engine/core/random'

export function logistic(x: number): number {
  return 1 / (1 + Math.exp(-x))
}

export function clamp(x: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, x))
}

export function total(numbers: readonly number[]): number {
  let sum = 0
  for (const number of numbers) sum += number
  return sum
}

/** Weights as chances that add up to 1. */
export function shares(weights: readonly number[]): number[] {
  const sum = total(weights)
  return weights.map((weight) => (sum > 0 ? weight / sum : 1 / weights.length))
}

/** Chances that favour the higher gains: one that is `blur` better is e times as likely. */
export function softmax(gains: readonly number[], blur: number): number[] {
  const most = Math.max(...gains)
  return shares(gains.map((gain) => Math.exp((gain - most) / blur)))
}

/** The index that a lot from 0 to 1 falls on, among chances that add up to 1. */
export function drawIndex(lot: number, chances: readonly number[]): number {
  let left = lot
  for (let index = chances.length - 1; index > 0; index--) {
    left -= chances[index] ?? 0
    if (left < 0) return index
  }
  return 0
}

export function best<Option extends { gain: number }>(options: readonly Option[]): Option {
  return options.reduce((found, option) => (option.gain > found.gain ? option : found))
}

/** Close calls go either way, so that a bot cannot be read. */
export function amongTheBest<Option extends { gain: number }>(
  random: Random,
  options: readonly Option[],
  blur: number,
): Option {
  const gains = options.map(({ gain }) => gain)
  return at(options, drawIndex(random(), softmax(gains, blur)))
}
