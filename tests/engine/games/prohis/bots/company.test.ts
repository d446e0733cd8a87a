import { describe, expect, test } from 'vitest'
import { CAST, PERSONAS } from '#engine/core/cast'
import { REASONS } from '#engine/games/prohis/bots/explain'
import en from '../../../../../renderer/games/prohis/locales/en.json'
import { armed, bots, decisions, LEVELS, share, ships, smuggles, throws, valueOf } from './table'

const BARGAINING = ['offer', 'answer']

test('a table of normal bots has at least two seizures and two bribes a game', () => {
  const games = 60
  const made = decisions(bots.normal, bots.normal, { games })
  const events = made
    .filter(({ game }, index) => game !== made[index + 1]?.game)
    .flatMap((last) => last.events)
  for (const type of ['seized', 'bribed']) {
    expect(events.filter((event) => event.type === type).length / games).toBeGreaterThanOrEqual(2)
  }
})

test('Dolly smuggles and throws more than Doc, and Big Sal asks more than the Deacon', () => {
  const play = ({ temperament }) =>
    decisions((setup) => bots.normal({ ...setup, temperament }), bots.normal, { games: 40 })
  const [dolly, doc, sal, deacon] = [CAST.dolly, CAST.doc, CAST.sal, CAST.deacon].map(play)
  const smuggling = (made) => share(made.filter(ships), smuggles)
  const keenness = (made) => share(made.filter(armed), throws)
  const dear = (made) =>
    share(
      made.filter(({ move }) => move.price),
      ({ move }) => move.price > 6,
    )
  expect(smuggling(dolly)).toBeGreaterThan(smuggling(doc) + 0.15)
  expect(keenness(dolly)).toBeGreaterThan(keenness(doc) + 0.1)
  expect(dear(sal)).toBeGreaterThan(dear(deacon) + 0.25)
})

describe.each(LEVELS)('what %s says', (level) => {
  const made = decisions(bots[level], bots.normal, { games: 6 })
  const bargains = made.filter(({ kind }) => BARGAINING.includes(kind))

  test('goes with every offer, price and refusal, and with nothing else', () => {
    expect(bargains.length).toBeGreaterThan(10)
    expect(made.filter(({ said }) => said)).toEqual(bargains)
  })

  test('names the sum that it offers or asks, and fills the blank of its line', () => {
    for (const { move, said } of bargains) {
      if (move.type === 'offer') expect(said.sum).toBe(valueOf([...move.hand, ...move.warehouse]))
      if (move.type === 'namePrice') expect(said.sum).toBe(move.price)
      expect(en.talk[said.reason].sal.includes('{sum}')).toBe(said.sum !== undefined)
    }
  })

  test('does not depend on its cards or its convoy', () => {
    for (const { view, events, move, said } of bargains) {
      const bot = bots[level]({ seat: 0, seats: 4, temperament: CAST.sal.temperament })
      for (const event of events)
        bot.observe({ ...event, ...('cards' in event && { cards: null }) })
      const blind = { ...view, hand: {}, warehouse: {}, convoy: { ...view.convoy, cards: null } }
      expect(bot.explain(move, blind)).toEqual(said)
    }
  })
})

test('every character has a line of its own for every reason', () => {
  expect(Object.keys(en.talk)).toEqual(REASONS)
  for (const lines of Object.values(en.talk)) {
    expect(new Set(PERSONAS.map((persona) => lines[persona])).size).toBe(PERSONAS.length)
  }
})
