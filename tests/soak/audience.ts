// The leak trial for watchers' guesses. All that the host says about them must follow from the
// guesses and from the public log, and a player or the television hears no side before the reveal.
import assert from 'node:assert/strict'
import { everySeat } from '#engine/core/game'
import { between, pick } from '#engine/core/random'
import { Guest } from '../main/client'
import { botsOf } from '../engine/seeded'
import { TrialHost } from './trial-host'

/** By the rules, from a public event: the answer, null if it stays secret, or undefined. */
function answerOf({ type, turned }) {
  if (type === 'splitPassed' || type === 'splitFailed') return type === 'splitPassed'
  if (turned?.includes('illegal')) return true
  if (turned?.every(Boolean)) return false
  return ['wavedThrough', 'bribed', 'cleared'].includes(type) ? null : undefined
}

const lastQuestion = ({ frames }) => frames.findLast(({ type }) => type === 'audience')?.question

export function audience(game, count, random) {
  return TrialHost.run(async (trial) => {
    const figures = { games: 0, guesses: 0, scored: 0, unscored: 0 }
    for (; figures.games < count; figures.games++) {
      await trial.ask({ type: 'openTable', game: game.id, lan: false })
      await watchOneGame(trial.host, game, random, figures)
    }
    return figures
  })
}

async function watchOneGame({ port, key }, game, random, figures) {
  async function enter(message, options = {}) {
    const guest = await Guest.join(port, { party: true, ...options })
    if (message) assert.equal(await guest.ask(message), undefined)
    return guest
  }
  const players = []
  for (const seat of everySeat(between(random, game.seats.min, game.seats.max)))
    players.push(await enter({ type: 'sit', name: `Player ${seat}` }, seat === 0 ? { key } : {}))
  const watchers = []
  for (const name of ['Wanda', 'Walter']) watchers.push(await enter({ type: 'rename', name }))
  const television = await enter(undefined, { screen: true })
  const everyone = [...players, ...watchers, television]

  /** Has `sender` send a message, and gives the frames that each guest got because of it. */
  async function framesAfter(sender, message) {
    const seen = everyone.map(({ frames }) => frames.length)
    await sender.exchange(message)
    await Promise.all(everyone.map((guest) => guest.exchange()))
    const news = ({ frames }, at) => frames.slice(seen[at]).filter(({ type }) => type !== 'pong')
    return new Map(everyone.map((guest, at) => [guest, news(guest, at)]))
  }

  const guesses = new Map()
  const points = new Map(watchers.map((watcher) => [watcher, 0]))

  async function guess() {
    const [watcher, yes] = [pick(random, watchers), random() < 0.5]
    const { id, open, kind } = lastQuestion(watcher)
    const frames = await framesAfter(watcher, { type: 'guess', question: id, yes })
    if (open) guesses.set(watcher, yes)
    figures.guesses++
    for (const player of players) assert.deepEqual(frames.get(player), [], 'Leak: of a guess')
    for (const guest of [...watchers, television]) {
      const expected = { id, kind, open, count: guesses.size, yours: guesses.get(guest) ?? null }
      assert.deepEqual(lastQuestion(guest), expected, 'Leak: in a question')
      assert(frames.get(guest).every(({ type }) => type === 'audience'))
    }
  }

  async function move(mover, chosen) {
    const told = television.log.length
    const frames = await framesAfter(mover, mover.envelope(chosen))
    const answer = television.log
      .slice(told)
      .map(answerOf)
      .find((it) => it !== undefined)
    const sides = [...guesses].map(([watcher, yes]) => [watcher.table.you.name, yes])
    const expected = answer !== undefined && sides.length > 0 ? [[answer, sides]] : []
    for (const guest of everyone) {
      const heard = frames.get(guest)
      const reveals = heard.filter(({ type }) => type === 'guessed')
      const said = reveals.map((it) => [it.answer, it.guesses.map(({ name, yes }) => [name, yes])])
      assert.deepEqual(said, expected, 'Leak: in a reveal')
      // A move that a guest does not see must not show through the audience either.
      if (heard.length > 0) assert.equal(heard[0].type, 'step', 'Leak: of a secret move')
    }
    if (answer === undefined) return
    for (const [watcher, yes] of guesses)
      points.set(watcher, points.get(watcher) + (yes === answer))
    figures[answer === null ? 'unscored' : 'scored'] += guesses.size
    guesses.clear()
  }

  try {
    await framesAfter(players[0], { type: 'start' })
    const bots = botsOf(game, players.length, between(random, 0, 2 ** 30))
    while (!television.view.result) {
      if (lastQuestion(television) && random() < 0.5) await guess()
      const seat = pick(random, television.view.awaited)
      await move(players[seat], bots[seat].decide(players[seat].view))
    }
    const people = television.frames.flatMap((frame) => Object.values(frame.people ?? {}))
    for (const [{ table }, right] of points)
      assert.equal(people.findLast((one) => one?.id === table.you.id).rightGuesses, right)
    for (const player of players) assert.equal(lastQuestion(player) ?? null, null)
  } finally {
    await Promise.all(everyone.map((guest) => guest.close()))
  }
}
