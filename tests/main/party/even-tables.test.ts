import fc from 'fast-check'
import { expect, test } from 'vitest'
import { splitEvenly } from '#main/party/even-tables'

const singles = (count) => Array.from({ length: count }, (_, person) => [person])

test('the first people go to the first table', () => {
  expect(splitEvenly(singles(7), [6, 5])).toEqual([
    [0, 1, 2, 3],
    [4, 5, 6],
  ])
})

test('a small table fills up, and the larger takes the rest', () => {
  expect(splitEvenly(singles(11), [5, 6]).map(({ length }) => length)).toEqual([5, 6])
})

test('everyone is seated once, at tables that differ by at most one', () => {
  const sizes = fc.array(fc.integer({ min: 5, max: 6 }), { minLength: 1, maxLength: 8 })
  const property = fc.property(sizes, fc.nat(48), (sizes, wanted) => {
    const count = Math.min(
      wanted,
      sizes.reduce((sum, size) => sum + size),
    )
    const tables = splitEvenly(singles(count), sizes)
    const lengths = tables.map(({ length }) => length)
    expect(tables.flat()).toEqual(singles(count).flat())
    expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(1)
    expect(lengths.filter((length, table) => length > sizes[table])).toEqual([])
  })
  fc.assert(property, { seed: 1 })
})

test('a group stays together even where that makes the tables uneven, or else waits', () => {
  expect(splitEvenly([[0], [1, 2, 3, 4, 5], [6]], [6, 6])).toEqual([
    [1, 2, 3, 4, 5],
    [0, 6],
  ])
  expect(splitEvenly([[0], [1, 2, 3, 4, 5, 6]], [5, 5]).flat()).toEqual([0])
})
