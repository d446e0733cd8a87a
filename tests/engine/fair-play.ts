import { describe, expect, test } from 'vitest'
import { EVEN_TEMPER } from '#engine/core/bot'
import { Match } from '#engine/core/match'
import { randomSteps } from './contract'
import { randomOf, throughJson } from './seeded'

/**
 * Seats each level in the middle of a random game, and again in a twin of it that differs in all
 * that the seat may not know. `subject` is the contract suite's. One step in `every` is checked.
 */
export function playsFair(subject, { levels = ['easy', 'normal', 'hard'], sizes, every = 1 }) {
  describe.each(levels)(`the %s bot of ${subject.game.id}`, (level) => {
    test.each(sizes)('chooses the same whatever the unseen cards are, at %i seats', (seats) => {
      const choices = [...twinChoices(subject, subject.game.bots[level], seats, every)]
      expect(choices.length).toBeGreaterThan(0)
      for (const { real, disguised } of choices) {
        expect(disguised).toEqual(real)
        expect(real.refusal).toBeUndefined()
      }
    })
  })
}

export function* twinChoices(subject, make, seats, every) {
  const { game } = subject
  const random = randomOf(seats)
  let step = 0
  for (const { match, mark, before, after, next } of randomSteps({ ...subject, games: 1 }, seats)) {
    const [seat] = game.awaited(after)
    if (step++ % every !== 0 || seat === undefined) continue
    const { events } = match.report(seat)
    const earlier = events.slice(0, events.length - match.report(seat, mark).events.length)

    const choice = (state, move) => {
      const world = new Match({ ...game, setup: () => state }, { seats })
      world.play(next.seat, move)
      const { view, events } = world.report(seat)
      const bot = make({ seat, seats, random: randomOf(step), temperament: EVEN_TEMPER })
      for (const event of [...earlier, ...events]) bot.observe?.(event)
      const offer = view.standing ? bot.deal?.(view) : undefined
      const decision = bot.decide(view)
      return { offer, decision, refusal: world.play(seat, offer ?? decision) }
    }
    const twin = throughJson(before)
    const twinMove = subject.disguise(twin, seat, random, next)
    yield { real: choice(throughJson(before), next.move), disguised: choice(twin, twinMove) }
  }
}
