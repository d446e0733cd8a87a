import { describe, expect, test } from 'vitest'
import { GAMES } from '#engine/games/index'
import { subjectOf } from '#tests/soak/subjects'
import { randomSteps } from '../contract'
import { randomOf, throughJson } from '../seeded'

/** The prompts whose answer can put one of the seat's hidden cards on show. */
const SHOWS_CARDS = { prohis: ['turn', 'checkpoint', 'offer'], family: ['vote', 'playCards'] }

describe.each(GAMES)('an automatic move in $id', (game) => {
  test('is legal, and the same whatever the player holds', () => {
    const subject = subjectOf(game)
    const random = randomOf(1)
    const checked = new Set()
    for (const { after } of randomSteps({ ...subject, games: 3 }, 4)) {
      const [seat] = game.awaited(after)
      if (seat === undefined) continue
      const view = game.view(after, seat)
      const move = game.automaticMove(view, randomOf(2))
      if (SHOWS_CARDS[game.id].includes(view.prompt.kind)) expect(move).toBeDefined()
      if (!move) continue
      expect(game.play(throughJson(after), seat, move, () => {})).toBeUndefined()

      const twin = throughJson(after)
      subject.disguise(twin, 'spectator', random)
      const other = game.automaticMove(game.view(twin, seat), randomOf(2))
      // A full hand must ship, and its cards travel face down, so only their number is seen.
      const seen = (one) => (one.type === 'ship' ? one.cards.length : one)
      expect(seen(other)).toEqual(seen(move))
      checked.add(view.prompt.kind)
    }
    expect([...checked]).toEqual(expect.arrayContaining(SHOWS_CARDS[game.id]))
  })
})
