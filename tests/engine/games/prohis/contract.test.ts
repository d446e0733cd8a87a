import { describe, expect, test } from 'vitest'
import { findLeak, keepsTheContract } from '../../contract'
import { subject } from './subject'

keepsTheContract(subject)

describe('the secrecy check finds a planted leak', () => {
  const { game } = subject
  const inView = (leak) => ({
    view: (state, viewer) => ({ ...game.view(state, viewer), leak: leak(state, viewer) }),
  })
  const toldToAll = (type) => ({
    play: (state, seat, move, tell) =>
      game.play(state, seat, move, (event, audience) =>
        tell(event, event.type === type ? undefined : audience),
      ),
  })

  test.each([
    ['the top of the deck', inView((state) => state.deck.at(-1))],
    ['the seed', inView((state) => state.stream.seed)],
    ['whether a rival holds a Captain', inView((state) => state.players[0].hand.captain > 0)],
    ["a rival's warehouse", inView((state) => state.players[1].warehouse.illegal)],
    ['a choice at the checkpoint', inView((state) => state.phase.choices?.[0] === 'wave')],
    [
      'the order of a convoy, to its shipper',
      inView((state, viewer) => viewer === state.turn && state.phase.convoy),
    ],
    ['a card drawn blind', toldToAll('drewBlind')],
    ['a convoy that was waved through', toldToAll('wavedThrough')],
    ['the rest of a seized convoy', toldToAll('seized')],
  ])('%s', (_, leaky) => {
    expect(findLeak({ ...subject, game: { ...game, ...leaky } }, 3)).toBeDefined()
  })
})
