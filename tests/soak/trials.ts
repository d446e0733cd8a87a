import assert from 'node:assert/strict'
import { GAMES } from '#engine/games/index'
import { audience } from './audience'
import { crowd, longGame } from './crowd'
import { badMessages, damagedSaves } from './bad-input'
import { kills } from './kills'
import { leaks } from './leaks'
import { padding } from './padding'
import { links } from './links'
import { hostSleeps } from './sleep'

/**
 * `run(game, count, random)` throws at the first fault, and returns its figures, from which `done`
 * reads how much it did. `full` is shared among the games, and `sample` is for each. `judge` looks
 * at figures that need the full size.
 */
export const TRIALS = {
  kills: { run: kills, full: 200, sample: 2, done: (figures) => figures.kills },
  links: {
    run: links,
    full: 1000,
    sample: 12,
    done: ({ dropped, stalled, doubled }) => dropped + stalled + doubled,
  },
  sleep: { run: hostSleeps, full: 120 * GAMES.length, sample: 0.2, done: ({ asleep }) => asleep },
  messages: { run: badMessages, full: 100_000, sample: 400, done: ({ refused }) => refused },
  saves: {
    run: damagedSaves,
    full: 10_000,
    sample: 30,
    done: ({ refused, opened }) => refused + opened,
  },
  leaks: { run: leaks, full: 1000, sample: 1, done: ({ games }) => games },
  audience: { run: audience, full: 200, sample: 1, done: ({ games }) => games },
  padding: { run: padding, full: 200, sample: 1, done: ({ games }) => games },
  crowd: {
    run: crowd,
    full: 200 * GAMES.length,
    sample: 2,
    done: ({ games }) => games,
    judge: ({ earlyMB, lateMB }) => assert(lateMB < earlyMB + 1, 'Memory grows'),
  },
  length: {
    run: longGame,
    full: 40_000,
    sample: 100,
    done: ({ moves }) => moves,
    judge: ({ earlyMicros, lateMicros }) =>
      assert(lateMicros < 1.25 * earlyMicros, 'Moves slow down'),
  },
}
