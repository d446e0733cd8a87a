import { createCipheriv } from 'node:crypto'
import { expect, test } from 'vitest'
import { drawLot, nextWord, openStream, shuffle } from '#engine/core/stream'
import { seedOf, throughJson } from '../seeded'

const words = (stream, count) => Array.from({ length: count }, () => nextWord(stream))

test("the stream is ChaCha20's, across its pages, as OpenSSL has it", () => {
  const seed = '0123456789abcdef'.repeat(4)
  const cipher = createCipheriv('chacha20', Buffer.from(seed, 'hex'), Buffer.alloc(16))
  const bytes = cipher.update(Buffer.alloc(4 * 300))
  const expected = Array.from({ length: 300 }, (_, index) => bytes.readUInt32LE(4 * index))
  expect(words(openStream(seed), 300)).toEqual(expected)
})

test('a stream goes on the same after a trip through JSON', () => {
  const stream = openStream(seedOf(1))
  words(stream, 127)
  const copy = throughJson(stream)
  expect(words(copy, 5)).toEqual(words(stream, 5))
})

test('a lot is fair even where the count does not divide the words', () => {
  // Taking remainders alone would put half of these lots in the lowest third.
  const stream = openStream(seedOf(2))
  const lots = Array.from({ length: 3000 }, () => drawLot(stream, 3 * 2 ** 30))
  expect(lots.filter((lot) => lot < 2 ** 30).length / 3000).toBeCloseTo(1 / 3, 1)
})

test('every order of a shuffle is as likely as any other', () => {
  const stream = openStream(seedOf(3))
  const orders = Array.from({ length: 12_000 }, () => shuffle(stream, [...'abc']).join(''))
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    // 2,000 are expected, with a standard deviation of 41.
    expect(Math.abs(orders.filter((each) => each === order).length - 2000)).toBeLessThan(160)
  }
})
