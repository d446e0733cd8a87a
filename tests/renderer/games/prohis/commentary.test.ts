import { describe as group, expect, test } from 'vitest'
import { everySeat } from '#engine/core/game'
import { hint } from '#engine/games/prohis/bots/hint'
import { eventSchema } from '#engine/games/prohis/schemas'
import { adviser } from '#renderer/games/prohis/learn/advice'
import { coach } from '#renderer/games/prohis/learn/coach'
import { describe, status } from '#renderer/games/prohis/narration/commentary'
import { confirmation } from '#renderer/games/prohis/draft'
import en from '../../../../renderer/games/prohis/locales/en.json'
import it from '../../../../renderer/games/prohis/locales/it.json'
import { inspected, position, stopped } from '#tests/engine/games/prohis/position'
import { wordingOf } from '../../table/speaker'
import { randomGame } from './random-game'

const NAMES = ['Ada', 'Bea', 'Cy', 'Dan']
const SEEDS = [1, 2, 3, 4, 5, 6]

async function logOf(game, viewer, messages = en, locale = 'en') {
  const { say } = await wordingOf(messages, NAMES, locale)
  const { view, events } = game.match.report(viewer)
  const sinceDeal = events.slice(events.findIndex(({ type }) => type === 'began') + 1)
  return sinceDeal.map((event) => say(describe(event, view.seat)))
}

test('a seizure is told in full to the officer, and without its cargo to the rest', async () => {
  const game = inspected(['legal', 'illegal', 'illegal'], 'captain', 0, 1)
  const told = [
    'Ada ships 3 crates.',
    'Bea stops the convoy with a Captain.',
    'Ada offers nothing.',
    'Bea starts the inspection.',
    'Bea opens a crate: a legal good.',
    'Bea opens a crate: an illegal good.',
  ]
  expect(await logOf(game, 2)).toEqual([
    ...told,
    "Bea seizes Ada's convoy, and banks a Captain with it.",
  ])
  expect(await logOf(game, 1)).toEqual([
    ...told,
    "Bea seizes Ada's convoy, worth $9k: a legal good and 2 illegal goods. With it, Bea banks a Captain.",
  ])
})

test('the status stays with the shipper until the search has been acted out', async () => {
  const { say } = await wordingOf(en, NAMES, 'en')
  const cargo = ['legal', 'illegal', 'illegal']
  const before = inspected(cargo, 'captain', 0).match.report(2).view
  const { view, events } = inspected(cargo, 'captain', 0, 1).match.report(2)
  expect(say(status(view, { before, event: events.at(-1) }))).toBe("It is Ada's turn.")
  expect(say(status(view))).toBe("It is Bea's turn.")
})

test('a bribe is told with its worth and where each card comes from, in Italian too', async () => {
  const game = stopped(['legal', 'legal'], 'captain', { hand: ['illegal'], warehouse: ['legal'] })
  game.play(0, 'offer', { hand: ['illegal'], warehouse: ['legal'] })
  expect((await logOf(game, 2)).at(-1)).toBe(
    'Ada offers $5k: an illegal good from the hand and a legal good from the warehouse.',
  )
  expect((await logOf(game, 2, it, 'it')).at(-1)).toBe(
    'Ada offre $5k: una merce illegale dalla mano e una merce legale dal magazzino.',
  )
})

test('an informant is named as the reason why a search ended', async () => {
  const game = inspected(['lieutenant', 'illegal'], 'inspector', 0)
  expect((await logOf(game, 2)).at(-1)).toBe(
    'An informant! Ada delivers, and takes an Inspector from Bea.',
  )
})

test('a game that ends by passing says so', async () => {
  const game = position({ deck: ['legal'] })
  for (const seat of everySeat(3)) game.play(seat, 'pass')
  expect((await logOf(game, 0)).at(-1)).toBe('Everyone has passed. The game is over.')
  expect((await logOf(game, 0, it, 'it')).at(-1)).toContain('Hanno passato tutti.')
})

group.each([
  ['en', en],
  ['it', it],
])('in %s', (locale, messages) => {
  /** A sentence in which each blank of its message was filled. */
  async function checker() {
    const { say } = await wordingOf(messages, NAMES, locale)
    return (words) => {
      const message = words.key.split('.').reduce((node, name) => node[name], messages)
      const blanks = [...message.matchAll(/\{(\w+)\}/g)].map(([, name]) => name)
      expect(
        blanks.filter((name) => words.blanks?.[name] === undefined),
        words.key,
      ).toEqual([])
      expect(say(words), words.key).not.toMatch(/^$|[{}|]|undefined|NaN|\s\s|\s[.,]/)
    }
  }

  test('every event has a whole sentence, for every viewer', async () => {
    const check = await checker()
    const types = new Set()
    for (const seed of SEEDS) {
      const match = [...randomGame(seed)].at(-1).match
      for (const viewer of [0, 'spectator', 'open']) {
        const { view, events } = match.report(viewer)
        for (const event of events) {
          types.add(event.type)
          check(describe(event, view.seat))
        }
      }
    }
    expect(types).toEqual(new Set(eventSchema.options.map(({ shape }) => shape.type.value)))
  })

  test('so has every status, draft, lesson and hint', async () => {
    const check = await checker()
    for (const { match, seat, move } of randomGame(1)) {
      const { view, events } = match.report(seat)
      const drafts = [null, move].map((draft) => confirmation(view, draft))
      const advice = hint(view, events)
      const sentences = [
        status(view),
        status(match.report('spectator').view),
        ...drafts.flatMap(({ note, label }) => [note, label]),
        coach(view, events)?.words ?? [],
        adviser.moves([advice.move], view),
        adviser.reason(advice.reason),
      ]
      sentences.flat().forEach(check)
      expect(drafts[1].move).toEqual(move)
    }
  })
})
