import { describe, expect, test } from 'vitest'
import { readGame } from '#main/saves/game-file'
import { anyMove, GAME_IDS, join, notes, playToSecretChoice, playUntil, settle } from '../evening'
import { newParty, order, returns, sleeps, timedHost } from './hosts'

async function inPlay(game, count = 3, ...setUp) {
  const host = await timedHost({ seed: 'slow friend' })
  const { people, owner } = await newParty(host, count, game)
  await owner.exchange(...setUp)
  await order(people, { type: 'start' })
  async function pass(seconds) {
    host.clock.advance(1000 * seconds)
    await settle(people.filter(({ closed }) => !closed))
  }
  const slow = people.find((guest) => guest.isAwaited)
  return { host, people, owner, pass, slow, seat: slow?.view.seat }
}

const movedFor = (guest) => notes(guest).filter(({ note }) => note === 'movedFor')

test('anyone can nudge whoever is awaited, and the whole table hears, but not over and over', async () => {
  const { host, people, pass, slow, seat } = await inPlay('prohis')
  const television = await join(host, { screen: true, party: true })
  const other = people.find((guest) => guest !== slow)
  expect(await slow.ask({ type: 'nudge', seat: other.view.seat })).toBe('notAwaited')
  await order([...people, television], { type: 'nudge', seat }, other)
  for (const { frames } of [slow, television]) {
    expect(frames).toContainEqual({ type: 'nudged', seat, by: other.table.you.name })
  }
  expect(await other.ask({ type: 'nudge', seat })).toBe('tooSoon')
  await pass(5)
  expect(await other.ask({ type: 'nudge', seat })).toBeUndefined()
})

describe.each(GAME_IDS)('in %s', (game) => {
  test('after 30 s a bot takes one decision, and the player keeps the seat and their move id', async () => {
    const { host, people, owner, pass, slow, seat } = await inPlay(game)
    await pass(29)
    expect(await owner.ask({ type: 'moveFor', seat })).toBe('tooSoon')
    await pass(1)
    expect(owner.table.players.map((player) => player.slow)).toEqual(
      people.map((guest) => guest === slow),
    )
    expect(owner.party.tables[0].seats[seat].slow).toBe(true)
    const late = slow.envelope(anyMove(slow))

    await owner.ask({ type: 'moveFor', seat })
    await slow.until(() => !slow.isAwaited)
    await settle(people)
    expect(movedFor(owner)).toEqual([
      { type: 'note', note: 'movedFor', seat, name: slow.table.you.name },
    ])
    expect(owner.table.players[seat]).toMatchObject({ person: true, bot: null, slow: false })
    expect(await slow.exchange(late)).toEqual([
      { type: 'refused', reason: 'promptClosed', move: 1 },
    ])

    await playUntil(people, ({ awaited }) => awaited.includes(seat))
    const sent = slow.envelope(anyMove(slow))
    expect(sent.id).toBe(1)
    expect(await slow.ask(sent)).toBeUndefined()
    const { entries, match } = readGame(`${host.data}/games/${slow.match}.jsonl`)
    expect(entries.at(-1)).toEqual({ seat, id: 1, move: sent.move })
    expect(match.report(seat).events).toEqual(slow.log)
  })

  test('a secret choice that was made for a player shows no card, and they can still change it', async () => {
    const { people, owner, pass } = await inPlay(game, 4)
    await playToSecretChoice(people)
    const slow = people.find((guest) => guest.isAwaited)
    await pass(30)
    await owner.ask({ type: 'moveFor', seat: slow.view.seat })
    await slow.until(() => !slow.isAwaited)
    expect(slow.view.prompt.chosen).toEqual(game === 'prohis' ? 'wave' : [])
    expect(await slow.play(anyMove(slow))).toBeUndefined()
  })

  test('the clock plays a whole game for people who do nothing', async () => {
    const { host, owner } = await inPlay(game, 3, { type: 'configure', clock: 10 })
    while (!owner.view.result) {
      host.clock.advance(10_000)
      await owner.exchange()
    }
    await owner.exchange()
    expect(owner.table.players.map(({ bot, night }) => [bot, night.games])).toEqual(
      Array(3).fill([null, 1]),
    )
  })
})

test('a Ready can be said for a slow player, so that the bot Chairman goes on', async () => {
  const bot = { type: 'addBot', level: 'normal' }
  // In a lesson the first seat always has the chair.
  const byLot = { type: 'configure', options: { lesson: false } }
  const { people, owner, pass } = await inPlay('family', 2, bot, bot, bot, byLot)
  while (owner.view.chairman < 2) {
    await owner.ask({ type: 'backToLobby' })
    await order(people, { type: 'start' })
  }
  await playUntil(people, (view) => owner.game.talk(view) !== undefined)
  const talk = owner.game.talk(owner.view)
  await owner.ask({ type: 'ready', talk })
  expect(await owner.ask({ type: 'nudge', seat: 1 })).toBeUndefined()
  await pass(30)
  expect(owner.table.players.map(({ slow }) => slow)).toEqual([false, true, false, false, false])
  await owner.ask({ type: 'moveFor', seat: 1 })
  await owner.until(({ game, view }) => game.talk(view) !== talk)
  expect(movedFor(owner)).toEqual([])
})

describe('the clock', () => {
  const CLOCK = { type: 'configure', clock: 60 }

  test('is off unless it is set, and then gives the full time', async () => {
    const { owner, pass } = await inPlay('prohis')
    await pass(3600)
    await owner.ask(CLOCK)
    await pass(59)
    expect(movedFor(owner)).toEqual([])
  })

  test('counts down its last ten seconds, and then moves', async () => {
    const { owner, pass, seat } = await inPlay('prohis', 3, CLOCK)
    await pass(49)
    expect(owner.table.players[seat].secondsLeft).toBeNull()
    await pass(8)
    expect(owner.table.players[seat].secondsLeft).toBe(3)
    await pass(3)
    expect(movedFor(owner)).toMatchObject([{ seat }])
  })

  test('stands still while the owner pauses, and while the host sleeps', async () => {
    const { host, owner, pass } = await inPlay('prohis', 3, CLOCK)
    await pass(30)
    await owner.ask({ type: 'configure', paused: true })
    await pass(600)
    await owner.ask({ type: 'configure', paused: false })
    host.clock.sleep(120_000)
    await pass(28)
    expect(movedFor(owner)).toEqual([])
    await pass(2)
    expect(movedFor(owner)).toHaveLength(1)
  })

  test('stands still while every phone at the table sleeps', async () => {
    const { host, people, pass, slow } = await inPlay('prohis', 3, CLOCK)
    const television = await join(host, { screen: true, party: true })
    for (const guest of people) await sleeps(guest, television)
    await pass(3600)
    expect((await returns(host, slow)).view).toEqual(slow.view)
  })

  test('is not started afresh by a secret offer, which would give it away', async () => {
    const { people, owner, pass } = await inPlay('family', 3, CLOCK)
    await playUntil(people, ({ stage }) => stage === 'propose')
    const chairman = people[owner.view.chairman]
    const { seat, standing } = chairman.view
    const promiser = standing.promises.findIndex((can, other) => other !== seat && can.length > 0)
    await pass(55)
    const offer = {
      type: 'offer',
      payer: seat,
      promiser,
      promise: standing.promises[promiser][0],
      sum: 1,
    }
    expect(await chairman.play(offer)).toBeUndefined()
    await pass(1)
    expect(owner.table.players[seat].secondsLeft).toBe(4)
  })
})
