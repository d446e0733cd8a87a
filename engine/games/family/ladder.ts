import type { LadderTable } from '#engine/core/ladder'

const SHORT = { rounds: 6 }

export const ladder: readonly LadderTable[] = [
  { id: 'vestry', rivals: { deacon: 'easy', doc: 'easy' }, options: SHORT },
  { id: 'barbershop', rivals: { knuckles: 'easy', dolly: 'easy', sal: 'easy' }, options: SHORT },
  { id: 'trattoria', rivals: { sal: 'normal', deacon: 'normal' }, options: SHORT },
  { id: 'nightclub', rivals: { dolly: 'normal', knuckles: 'normal', doc: 'normal' } },
  { id: 'wake', rivals: { widow: 'hard', deacon: 'normal', doc: 'normal' } },
  { id: 'ringside', rivals: { knuckles: 'hard', dolly: 'hard', sal: 'normal' } },
  { id: 'vipers', rivals: { widow: 'hard', sal: 'hard', doc: 'hard' } },
  { id: 'summit', rivals: { sal: 'hard', widow: 'hard', knuckles: 'hard', dolly: 'hard' } },
]
