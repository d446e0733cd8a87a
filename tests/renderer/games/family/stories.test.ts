import { expect, test } from 'vitest'
import { stories } from '#renderer/games/family/narration/stories'
import { english, italian } from './speakers'

const round = (number) => ({ type: 'roundBegan', round: number, banner: null, chairman: 0 })
const deal = (payer, promiser, sum, promise = 'voteFor') => ({ payer, promiser, sum, promise })
const attack = (seat, killed) => {
  return {
    type: 'attacked',
    seat,
    rival: 2,
    area: 'italy',
    strength: 9,
    rivalStrength: 4,
    killed,
    bossFled: false,
    losses: [],
  }
}

const EVENING = [
  round(1),
  { type: 'agreed', deal: deal(0, 1, 9) },
  { type: 'judged', deal: deal(0, 1, 9), kept: true },
  { type: 'laundered', seat: 1, sum: 40, fee: 4, total: 40 },
  attack(0, ['blueMuscle', 'blueMuscle', 'lieutenant']),
  round(2),
  { type: 'agreed', deal: deal(2, 0, 5, 'peace') },
  { type: 'audited', seat: 1, victim: 0, sum: 31 },
  attack(1, ['lieutenant', 'lieutenant', 'redMuscle']),
  { type: 'judged', deal: deal(2, 0, 5, 'peace'), kept: false },
  { type: 'laundered', seat: 2, sum: 40, fee: 0, total: 40 },
]

test('each story is the greatest of its kind, and the first of equals', () => {
  const told = stories(EVENING).map(({ title, words, seats }) => [
    english(title),
    english(words),
    seats,
  ])
  expect(told).toEqual([
    [
      'The worst betrayal',
      'In round 2, Ada took $5M from Cy to leave Cy in peace this round, and broke that promise.',
      [0, 2],
    ],
    ['The dearest bribe', 'In round 1, Ada paid Bea $9M to vote for the Split.', [1, 0]],
    ['The cruellest audit', 'In round 2, Bea sent the Auditor to Ada, who lost $31M.', [1, 0]],
    [
      'The bloodiest night',
      'In round 2, Bea fell on Cy in Italy, and wiped out 2 Lieutenants and red Muscle.',
      [1, 2],
    ],
    ['The biggest wash', 'In round 1, Bea laundered $40M at one go.', [1]],
  ])
})

test('the stories are told in Italian too', () => {
  expect(stories(EVENING).map(({ words }) => italian(words))).toContain(
    'Nel round 2 Bea ha mandato il Revisore da Ada, che ha perso $31M.',
  )
})

test('an audit of empty pockets and a Boss who only fled make no story', () => {
  const quiet = [round(1), { type: 'audited', seat: 1, victim: 0, sum: 0 }, attack(0, [])]
  expect(stories(quiet)).toEqual([])
})
