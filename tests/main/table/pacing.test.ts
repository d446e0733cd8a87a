import { expect, test } from 'vitest'
import { playSolo } from './solo-table'

// The clock is virtual, so these figures are the same on any machine.
const watched = await Promise.all([1, 2, 3].map((number) => playSolo({ seats: 4, number })))

test('a round of The Family against three bots is about 20 s of watching', () => {
  const mean = watched.reduce((sum, { roundMs }) => sum + roundMs, 0) / watched.length
  expect(mean).toBeGreaterThan(12_000)
  expect(mean).toBeLessThan(25_000)
})

test('the steps of a bot’s turn follow at once, so that they make one scene', () => {
  const { moves } = watched[0]
  const gaps = moves.flatMap(({ seat, type, time }, index) => {
    const last = moves[index - 1]
    return seat > 0 && type === 'endTurn' && last.seat === seat && last.type === 'attack'
      ? time - last.time
      : []
  })
  expect(gaps.length).toBeGreaterThan(5)
  expect(Math.max(...gaps)).toBeLessThanOrEqual(100)
})

test('skipping the scenes ends the bots’ wait for them', async () => {
  const { roundMs } = await playSolo({ seats: 4, number: 1, skips: true })
  expect(roundMs).toBeLessThan(0.85 * watched[0].roundMs)
})
