import { describe, expect, test } from 'vitest'
import { findLeak, inView, keepsTheContract, randomSteps, toldToAll } from '../../contract'
import { hurried, subject } from './subject'

keepsTheContract(subject)

describe('the short game', () => {
  keepsTheContract({ ...subject, options: { rounds: 6 }, first: 2 })
})

describe.each([{ noShelter: true }, { spentRackets: true }])('with %j', (houseRule) => {
  keepsTheContract({ ...subject, options: { rounds: 6, ...houseRule }, first: 3 })
})

describe('with both house rules and a last round', () => {
  const options = { noShelter: true, spentRackets: true }
  const stopping = { ...subject, game: hurried(subject.game), options, first: 4 }
  keepsTheContract(stopping)

  test.each([3, 4, 5])('the game at %i seats is cut short', (seats) => {
    const { after } = [...randomSteps(stopping, seats)].at(-1)
    expect(after.lastRound.called).toBe(true)
    expect(after.round).toBeLessThan(11)
  })
})

describe('the secrecy check finds a planted leak', () => {
  const allOffers = ({ offersBetween }) => offersBetween.flat().reduce((sum, made) => sum + made)

  test.each([
    ['the top Racket', inView((state) => state.decks.rackets.at(-1))],
    ['the top Official', inView((state) => state.decks.officials.at(-1))],
    ['the next banner', inView((state) => state.decks.banners.at(-1))],
    ['the seed', inView((state) => state.stream.seed)],
    ["a rival's hand", inView((state) => state.hands[1][0])],
    ["the Chairman's cards", inView(({ stage }) => stage.name === 'propose' && stage.drawn)],
    ['a kept card, in the vote', inView(({ stage }) => stage.split?.kept && stage.drawn)],
    ['whether a rival plays any card', inView((state) => state.stage.choices?.[0]?.length > 0)],
    ['how many offers are open', inView((state) => state.offers.length)],
    ["an id that counts rivals' offers", inView(allOffers)],
    ['how many offers a rival has left', inView((state) => state.giftsAndOffers[0])],
    ['the cards that the Chairman drew', toldToAll('drew')],
    ['a kept card, when the Split passes', toldToAll('splitPassed')],
    ['a bribed Official', toldToAll('bribedOfficial')],
    ['an offer', toldToAll('offered')],
    ['the end of an offer', toldToAll('offerEnded')],
  ])('%s', (_, plant) => {
    expect(findLeak({ ...subject, game: plant(subject.game) }, 4)).toBeDefined()
  })
})
