import { describe, expect, test } from 'vitest'
import { effectScope, nextTick, shallowRef } from 'vue'
import { family } from '#engine/games/family/index'
import { prohis } from '#engine/games/prohis/index'
import { decisionsOf } from '#engine/search/decisions'
import { agrees } from '#engine/search/turning-points'
import { adviser as familyAdviser } from '#renderer/games/family/learn/advice'
import { adviser as prohisAdviser } from '#renderer/games/prohis/learn/advice'
import { useHint } from '#renderer/table/learn/hint'
import { showPoints } from '#renderer/table/review/points'
import { playedGame } from '../../engine/searchable'
import { randomOf } from '../../engine/seeded'
import { wordingOf } from '../table/speaker'

const NAMES = ['Ada', 'Bruno', 'Carla', 'Dino']

describe.each([
  { game: prohis, adviser: prohisAdviser },
  { game: family, adviser: familyAdviser },
])('the decisions of $game.id', ({ game, adviser }) => {
  const games = ['random', 'normal'].map((level, number) => playedGame(game, 4, number + 1, level))
  const decisions = games.flatMap(({ deal, moves }) =>
    [0, 1, 2, 3].flatMap((seat) => decisionsOf(game, deal, moves, seat)),
  )
  const speaker = async (language) => {
    const messages = await import(`../../../renderer/games/${game.id}/locales/${language}.json`)
    return (await wordingOf(messages.default, NAMES, language)).say
  }

  test.each(['en', 'it'])('and their positions are whole sentences in %s', async (language) => {
    const say = await speaker(language)
    for (const { view, played } of decisions) {
      const { when, title, facts } = adviser.position(view)
      const steps = adviser.moves(played, view)
      expect(steps).not.toEqual([])
      for (const words of [when, title]) expect(say(words)).toMatch(/^[A-Z\d][^{}|]+$/)
      for (const words of [...facts, ...steps]) expect(say(words)).toMatch(/^[A-Z][^{}|]*\S\.$/)
    }
  })

  test('read alike only if the review takes them for the same', async () => {
    const say = await speaker('en')
    const bot = (view) => game.bots.random({ seat: view.seat, random })
    const random = randomOf(1)
    let alike = 0
    for (const { view } of decisions) {
      const [one, other] = [1, 2].map(() => [bot(view).decide(view)])
      if ([...one, ...other].some((move) => !game.isDecision(move, view))) continue
      const [text, otherText] = [one, other].map((moves) =>
        adviser.moves(moves, view).map(say).join(),
      )
      if (text !== otherText) continue
      expect(agrees(game, { view, played: one }, other), text).toBe(true)
      alike++
    }
    expect(alike).toBeGreaterThan(20)
  })

  test('are shown from the seat’s own view, with a small gain still a gain', () => {
    const [record] = games
    const { index, view, played } = decisionsOf(game, record.deal, record.moves, 2).at(-1)
    const point = { index, played, advised: played, chance: 0.116, gain: 0.006, margin: 0.02 }
    const [shown] = showPoints({ rules: game, adviser }, record, 2, [point])
    expect(shown.known.view).toEqual(view)
    expect(shown.chances).toEqual({ played: 12, advised: 13, margin: 2 })
  })
})

test('a point that does not fit its game is not shown', () => {
  const moves = [{ type: 'hireMuscle', piece: 999 }]
  const point = { index: 0, played: moves, advised: moves, chance: 0, gain: 0.1, margin: 0 }
  const record = playedGame(family, 3, 1, 'random', { lesson: true })
  expect(showPoints({ rules: family, adviser: familyAdviser }, record, 0, [point])).toBeUndefined()
})

test('a newer view ends the search for the older one’s hint, and takes that hint away', async () => {
  const workers = []
  function startWorker() {
    const worker = {
      postMessage: ({ view }) => (worker.view = view),
      terminate: () => (worker.ended = true),
    }
    workers.push(worker)
    return worker
  }
  const view = shallowRef('first')
  const scope = effectScope()
  const hint = scope.run(() => useHint({ startWorker }, () => ({ view: view.value, events: [] })))
  async function show(next) {
    view.value = next
    await nextTick()
  }

  await show('second')
  workers[0].onmessage?.({ data: 'for the first' })
  expect(hint.value).toBeUndefined()
  workers[1].onmessage({ data: 'for the second' })
  expect(hint.value).toBe('for the second')
  await show('third')
  expect(hint.value).toBeUndefined()
  workers[2].onerror()
  expect(hint.value).toBeNull()
  await show('fourth')
  scope.stop()
  expect(workers).toMatchObject(
    ['first', 'second', 'third', 'fourth'].map((view) => ({ view, ended: true })),
  )
})
