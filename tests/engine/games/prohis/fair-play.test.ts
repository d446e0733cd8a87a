import { expect, test } from 'vitest'
import { playsFair, twinChoices } from '../../fair-play'
import { subject } from './subject'

playsFair(subject, { sizes: [3, 6], every: 7 })

test('the check catches a bot that is shown the top of the deck', () => {
  const { game } = subject
  const view = (state, viewer) => ({ ...game.view(state, viewer), top: state.deck.at(-1) })
  const peeker = (setup) => ({
    decide: (view) =>
      view.top === 'legal' && view.prompt.draw?.includes('deck')
        ? { type: 'draw', from: 'deck' }
        : game.bots.random(setup).decide(view),
  })
  const choices = [...twinChoices({ ...subject, game: { ...game, view } }, peeker, 3, 1)]
  expect(choices.map(({ disguised }) => disguised)).not.toEqual(choices.map(({ real }) => real))
})
