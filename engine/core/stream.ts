import { chacha20 } from '@noble/ciphers/chacha.js'
import { hexToBytes } from '@noble/ciphers/utils.js'
import { at } from './at'

/** 256 bits, as 64 hexadecimal digits. */
export type Seed = string

/**
 * A game's random numbers: ChaCha20 keyed by the seed, with a zero nonce, read as little-endian
 * 32-bit words. Saved games depend on every detail of this file.
 */
export interface Stream {
  seed: Seed
  drawn: number
}

const WORDS = 2 ** 32
const BLOCKS_A_PAGE = 8
const WORDS_A_PAGE = 16 * BLOCKS_A_PAGE
const NONCE = new Uint8Array(12)

// Kept beside the stream, not in it, so that the state stays small, plain JSON.
const pages = new WeakMap<Stream, { index: number; seed: Seed; words: DataView }>()

export function openStream(seed: Seed): Stream {
  return { seed, drawn: 0 }
}

export function nextWord(stream: Stream): number {
  const index = Math.floor(stream.drawn / WORDS_A_PAGE)
  let page = pages.get(stream)
  if (page?.index !== index || page.seed !== stream.seed) {
    const bytes = new Uint8Array(4 * WORDS_A_PAGE)
    chacha20(hexToBytes(stream.seed), NONCE, bytes, bytes, index * BLOCKS_A_PAGE)
    page = { index, seed: stream.seed, words: new DataView(bytes.buffer) }
    pages.set(stream, page)
  }
  return page.words.getUint32(4 * (stream.drawn++ % WORDS_A_PAGE), true)
}

/** A whole number from 0 to `count` − 1. */
export function drawLot(stream: Stream, count: number): number {
  // Words past the last whole multiple would favour the low numbers.
  const fair = WORDS - (WORDS % count)
  let word = nextWord(stream)
  while (word >= fair) word = nextWord(stream)
  return word % count
}

/** Shuffles in place, and returns the same array. */
export function shuffle<Item>(stream: Stream, items: Item[]): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = drawLot(stream, last + 1)
    const item = at(items, last)
    items[last] = at(items, other)
    items[other] = item
  }
  return items
}
