import { describe, expect, test } from 'vitest'
import { findLeak, inView, keepsTheContract, toldToAll } from '../../contract'
import { subject } from './subject'

keepsTheContract(subject)

describe('the secrecy check finds a planted leak', () => {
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
  ])('%s', (_, plant) => {
    expect(findLeak({ ...subject, game: plant(subject.game) }, 3)).toBeDefined()
  })
})
