import assert from 'node:assert/strict'
import { crowd, longGame } from './crowd'
import { badMessages, damagedSaves } from './garbage'
import { kills } from './kills'
import { leaks } from './leaks'
import { links } from './links'

/**
 * `run(game, count, random)` throws at the first fault, and returns its figures. `full` is shared
 * among the games, and `sample` is for each. `judge` looks at figures that need the full size.
 */
export const TRIALS = {
  kills: { run: kills, full: 200, sample: 3 },
  links: { run: links, full: 1000, sample: 20 },
  messages: { run: badMessages, full: 100_000, sample: 1000 },
  saves: { run: damagedSaves, full: 10_000, sample: 60 },
  leaks: { run: leaks, full: 1000, sample: 2 },
  crowd: {
    run: crowd,
    full: 200,
    sample: 2,
    judge: ({ earlyMB, lateMB }) => assert(lateMB < earlyMB + 1, 'Memory grows'),
  },
  length: {
    run: longGame,
    full: 40_000,
    sample: 100,
    judge: ({ earlyMicros, lateMicros }) =>
      assert(lateMicros < 1.25 * earlyMicros, 'Moves slow down'),
  },
}
