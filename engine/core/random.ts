import { at } from './at'
import { nextWord, openStream, type Seed } from './stream'

/** A bot's own random numbers, from 0 up to but not including 1. */
export type Random = () => number

/** The sfc32 generator: a search draws far too many numbers for ChaCha20. */
function sfc32(words: readonly number[]): Random {
  let a = at(words, 0) | 0
  let b = at(words, 1) | 0
  let c = at(words, 2) | 0
  let counter = at(words, 3) | 0
  return () => {
    const word = (a + b + counter) | 0
    counter = (counter + 1) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + word) | 0
    return (word >>> 0) / 2 ** 32
  }
}

export function seededRandom(seed: Seed): Random {
  const stream = openStream(seed)
  return sfc32([0, 1, 2, 3].map(() => nextWord(stream)))
}

/** The same numbers every time, so that a hint or a review that is asked for twice agrees. */
export function fixedRandom(): Random {
  return seededRandom('0'.repeat(64))
}

/** Makes generators that all give the same numbers, so that options can meet the same luck. */
export function repeatable(random: Random): () => Random {
  const words = [0, 1, 2, 3].map(() => random() * 2 ** 32)
  return () => sfc32(words)
}

/** A whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1))
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return at(items, Math.floor(random() * items.length))
}

/** Up to `count` of the items, in random order. */
export function sample<Item>(random: Random, items: readonly Item[], count = items.length): Item[] {
  const left = [...items]
  const taken: Item[] = []
  while (taken.length < count && left.length > 0) {
    const index = Math.floor(random() * left.length)
    taken.push(at(left, index))
    left[index] = at(left, left.length - 1)
    left.pop()
  }
  return taken
}

/** A seed for an invented game. A real game's seed comes from the system. */
export function inventSeed(random: Random): Seed {
  let seed = ''
  while (seed.length < 64) seed += (random() * 2 ** 32).toString(16).padStart(8, '0')
  return seed
}
