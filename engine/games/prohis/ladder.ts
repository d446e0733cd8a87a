import type { LadderTable } from '#engine/core/ladder'

export const ladder: readonly LadderTable[] = [
  { id: 'countyLine', rivals: { doc: 'easy', deacon: 'easy' } },
  { id: 'roadhouse', rivals: { dolly: 'easy', knuckles: 'easy', sal: 'easy' } },
  { id: 'drugstore', rivals: { doc: 'normal', dolly: 'normal' } },
  { id: 'docks', rivals: { knuckles: 'normal', sal: 'normal', deacon: 'normal' } },
  { id: 'hearse', rivals: { widow: 'hard', doc: 'normal', dolly: 'normal' } },
  { id: 'bridge', rivals: { sal: 'hard', knuckles: 'hard', deacon: 'normal' } },
  { id: 'midnightRun', rivals: { dolly: 'hard', widow: 'hard', knuckles: 'hard' } },
  {
    id: 'lastCall',
    rivals: { sal: 'hard', widow: 'hard', doc: 'hard', dolly: 'hard', knuckles: 'hard' },
  },
]
