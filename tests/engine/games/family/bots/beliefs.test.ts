import { expect, test } from 'vitest'
import { botMoves } from '#engine/core/playout'
import { Habits } from '#engine/games/family/bots/beliefs/habits'
import { CardTracker } from '#engine/games/family/bots/beliefs/card-tracker'
import { randomOf } from '#tests/engine/seeded'
import { botAt, matchOf } from './seating'

test('a guess has every hand at its size and no card twice, and is right about most cards', () => {
  const match = matchOf(4, 1, { rounds: 11 })
  const bots = ['easy', 'easy', 'easy', 'random'].map((level, seat) => botAt(level, seat, 4))
  const cardTracker = new CardTracker(4)
  const random = randomOf(1)
  const moves = botMoves(match, bots)
  let guess
  for (let mark = 0; !moves.next().done; mark = match.mark) {
    const { view, events } = match.report(0, mark)
    for (const event of events) cardTracker.observe(event)
    guess = cardTracker.guess(view, random)
    const cards = [
      guess.hands.flat(),
      guess.drawn,
      guess.rackets,
      guess.officials,
      view.decks.discards,
    ].flat()
    expect(new Set(cards).size).toBe(50)
    expect(cards.length).toBe(50)
    const sizes = view.handSizes.map(({ rackets, officials }) => rackets + officials)
    expect(guess.hands.map((hand) => hand.length)).toEqual(sizes)
  }
  const { hands } = match.report('open').view.shown
  const right = hands.flatMap((hand, seat) => hand.filter((c) => guess.hands[seat].includes(c)))
  expect(right.length).toBeGreaterThan(0.9 * hands.flat().length)
})

test('hard learns who attacks, who never does, and who hoards', () => {
  const habits = new Habits(2)
  for (let round = 0; round < 8; round++) {
    habits.observe({ type: 'income', paid: true, takings: [{ total: 40 }, { total: 40 }] })
    for (const seat of [0, 1]) habits.observe({ type: 'turnBegan', seat })
    for (let attack = 0; attack < 3; attack++) habits.observe({ type: 'attacked', seat: 0 })
    habits.observe({ type: 'laundered', seat: 0, sum: 26 })
  }
  const [warlord, miser] = [0, 1].map((rival) => habits.draw(rival, () => 0.9))
  expect(warlord.aggression).toBeGreaterThan(1)
  expect(warlord.hoarding).toBe(0)
  expect(miser.hoarding).toBeGreaterThan(1)
  expect(miser.aggression).toBe(0)
})
