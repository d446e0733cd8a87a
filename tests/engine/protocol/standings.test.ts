import { expect, test } from 'vitest'
import { gameScore, standings } from '#engine/protocol/standings'

const scores = (places) => places.map((place) => gameScore(place, places))

test.each([
  [
    [1, 2, 3],
    [100, 50, 0],
  ],
  [
    [1, 2, 3, 4, 5, 6],
    [100, 80, 60, 40, 20, 0],
  ],
  [
    [1, 1, 3],
    [75, 75, 0],
  ],
  [
    [1, 1, 1, 1],
    [50, 50, 50, 50],
  ],
])('the places %j score %j, which is 50 on average at any table', (places, expected) => {
  expect(scores(places)).toEqual(expected)
})

test('standings go by score, wins and fewer games, and leave out who has not played', () => {
  const person = (name, score, wins, games) => ({ name, score, night: { wins, games } })
  const ranked = standings([
    person('watcher', 0, 0, 0),
    person('steady', 100, 0, 2),
    person('slow', 100, 1, 2),
    person('quick', 100, 1, 1),
    person('twin', 100, 1, 1),
    person('best', 150, 0, 3),
  ])
  expect(ranked.map(({ name, place }) => `${place} ${name}`)).toEqual([
    '1 best',
    '2 quick',
    '2 twin',
    '4 slow',
    '5 steady',
  ])
})
