import { describe, expect, test } from 'vitest'
import { hostMessage } from '#engine/protocol/host-messages'
import { anyMove, join, names, ownHost, playUntil, settle, sharedHost } from '../evening'
import { ROOMY } from '../host-process'
import { arrives, newParty, order, playRound, returns, seatedAt, self } from './hosts'

const host = sharedHost()
const BOT = { type: 'addBot', level: 'easy' }
const peopleCounts = ({ party }) =>
  party.tables.map(({ seats }) => seats.filter(({ person }) => person !== null).length)

describe('the queue', () => {
  test('a person displaces a bot from a full lobby', async () => {
    const { owner } = await newParty(host, 4)
    await owner.exchange(BOT, BOT)
    const late = await arrives(host, 'Zeno')
    expect(late.table.players.map(({ person }) => person)).toEqual([
      true,
      true,
      true,
      true,
      false,
      true,
    ])
  })

  test('the seventh and eighth wait, and get the next seats in turn', async () => {
    const { people } = await newParty(host, 8)
    const [gina, hugo] = people.slice(6)
    expect([gina, hugo].map(({ table }) => table.you.queued)).toEqual([1, 2])
    expect(await (await join(host)).ask({ type: 'sit', name: 'Zeno' })).toBe('tableFull')
    await order(people, { type: 'stand' }, people[2])
    expect(gina.table.you).toMatchObject({ seat: 5, queued: null })
    expect(hugo.table.you).toMatchObject({ seat: null, queued: 1 })
  })

  test('someone who comes during a game watches it, and is dealt into the rematch', async () => {
    const { people, owner } = await newParty(host, 2)
    await owner.exchange(BOT, BOT, BOT, BOT)
    await order(people, { type: 'start' })
    const late = await arrives(host, 'Zeno')
    expect([late.table.you.queued, late.view.hand]).toEqual([1, null])
    await playUntil(people)
    await order([...people, late], { type: 'start' })
    expect(late.view.seat).toBe(5)
  })

  test('a second table, of the other game, takes those who wait while the first plays', async () => {
    const { people, owner } = await newParty(host, 9)
    await order(people, { type: 'start' })
    await order(people, { type: 'addTable', game: 'family' })
    expect(people[6].table).toMatchObject({ number: 2, game: 'family', stage: 'lobby' })
    expect(names(people[6])).toEqual(['Gina', 'Hugo', 'Ines'])
    await order(people, { type: 'start', table: 2 })
    expect([owner.game.id, people[6].game.id]).toEqual(['prohis', 'family'])
    expect(await owner.ask({ type: 'dealTables', by: 'lot' })).toBe('gamesInPlay')
    expect(await owner.ask({ type: 'removeTable', table: 2 })).toBe('gamesInPlay')
    expect(await owner.ask({ type: 'endEvening' })).toBe('gamesInPlay')
    expect(await owner.ask({ type: 'start', table: 3 })).toBe('noSuchTable')
  })

  test('a party has at most so many tables and people', async () => {
    const small = await ownHost({ limits: { ...ROOMY, tables: 1, people: 7 } })
    const { people, owner } = await newParty(small, 7)
    expect(await owner.ask({ type: 'addTable', game: 'prohis' })).toBe('tooManyTables')
    expect(await owner.ask({ type: 'removeTable', table: 1 })).toBe('lastTable')
    expect(await (await join(small)).ask({ type: 'sit', name: 'Zeno', wait: true })).toBe(
      'partyFull',
    )
    await order(people, { type: 'dealTables', by: 'lot' })
    expect(people[6].table.you.seat).not.toBeNull()
    expect(owner.party.queue).toHaveLength(1)
  })
})

describe('dealing the tables', () => {
  test('seven people make tables of four and three, and a bot evens them', async () => {
    const { people, owner } = await newParty(host, 7)
    await order(people, { type: 'dealTables', by: 'lot', game: 'family' })
    expect(peopleCounts(owner)).toEqual([4, 3])
    expect(owner.party.tables.map(({ game, seats }) => [game, seats.length])).toEqual([
      ['prohis', 4],
      ['family', 4],
    ])
    expect(owner.party.queue).toEqual([])
  })

  test('a reshuffle puts the leaders together, and the score runs across tables and games', async () => {
    const { people, owner } = await newParty(host, 9)
    await order(people, { type: 'dealTables', by: 'lot', game: 'family' })
    await playRound(people)
    for (const guest of people) {
      const { seat, result } = guest.view
      const rivals = result.places.filter((_, other) => other !== seat)
      const shares = rivals.map((place) => (Math.sign(place - result.places[seat]) + 1) / 2)
      expect(self(guest).score).toBe(
        Math.round((100 * shares.reduce((a, b) => a + b)) / rivals.length),
      )
    }

    const before = people.map((guest) => self(guest).score)
    await order(people, { type: 'dealTables', by: 'standings' })
    const [top, rest] = [1, 2].map((number) =>
      seatedAt(people, number).map((guest) => self(guest).score),
    )
    expect([top.length, rest.length]).toEqual([5, 4])
    expect(Math.min(...top)).toBeGreaterThanOrEqual(Math.max(...rest))
    expect(people.map((guest) => self(guest).score)).toEqual(before)

    await playRound(people)
    expect(owner.party.people.map(({ night }) => night.games)).toEqual(Array(9).fill(2))
    for (const guest of people) for (const frame of guest.frames) hostMessage.parse(frame)
    expect((await returns(host, people[1])).party).toEqual(owner.party)
  })

  test('those who share a device stay at one table, and move together', async () => {
    const { people } = await newParty(host, 5)
    const device = 'd'.repeat(32)
    const pair = [await arrives(host, 'Yara', { device }), await arrives(host, 'Zeno', { device })]
    const all = [...people, ...pair]
    for (let deal = 0; deal < 5; deal++) {
      await order(all, { type: 'dealTables', by: 'lot' })
      expect(pair[0].table.number).toBe(pair[1].table.number)
      expect(peopleCounts(people[0])).toEqual([4, 3])
    }
    const table = 3 - pair[0].table.number
    await order(all, { type: 'movePerson', person: pair[0].table.you.id, table })
    expect(pair.map((guest) => guest.table.number)).toEqual([table, table])
  })

  test("a table that is removed sends its people to the others' seats, or the queue", async () => {
    const { people, owner } = await newParty(host, 7)
    await order(people, { type: 'dealTables', by: 'lot' })
    await order(people, { type: 'removeTable', table: 2 })
    expect([peopleCounts(owner), owner.party.queue.length]).toEqual([[6], 1])
    expect(people.map(({ table }) => table.number)).toEqual(Array(7).fill(1))
  })
})

test("nothing of one table's moves, chat or whispers reaches another", async () => {
  const { people } = await newParty(host, 8)
  await order(people, { type: 'dealTables', by: 'lot' })
  await order(people, { type: 'startAll' })
  const [here, there] = [seatedAt(people, 1), seatedAt(people, 2)]
  const watcher = await join(host, { party: true })
  await order([...people, watcher], { type: 'watch', table: 2 }, watcher)
  expect([watcher.match, watcher.view.hand]).toEqual([there[0].match, null])
  const others = [...there, watcher]
  const heard = others.map(({ frames }) => frames.length)

  const mover = here.find((guest) => guest.isAwaited)
  await mover.exchange({ type: 'say', text: 'Open' }, { type: 'say', text: 'Secret', to: 1 })
  await mover.play(anyMove(mover))
  await settle(others)
  expect(others.flatMap(({ frames }, index) => frames.slice(heard[index]))).toEqual(
    others.map(() => ({ type: 'pong' })),
  )

  expect(await there[0].ask({ type: 'watch', table: 1 })).toBe('alreadySeated')
  expect(await there[0].ask({ ...there[0].envelope({ type: 'pass' }), match: mover.match })).toBe(
    'promptClosed',
  )
  await watcher.ask({ type: 'watch', table: 1 })
  expect(watcher.chat.map(({ words }) => words.text)).toEqual(['Open'])
})

test('twenty phones behind one address all get in as themselves, and all come back at once', async () => {
  const plain = await ownHost({})
  const { owner } = await newParty(plain, 1)
  const phones = await Promise.all(
    Array.from({ length: 20 }, (_, n) => arrives(plain, `Guest ${n}`)),
  )
  await order([owner, ...phones], { type: 'dealTables', by: 'lot' })
  expect(peopleCounts(owner)).toEqual([6, 5, 5, 5])
  expect(
    phones.flatMap(({ table }) => table.players.filter(({ device }) => device !== null)),
  ).toEqual([])

  await Promise.all(phones.map((phone) => phone.close()))
  const back = await Promise.all(phones.map((phone) => returns(plain, phone)))
  expect(back.map(({ table }) => table?.you.name)).toEqual(phones.map((_, n) => `Guest ${n}`))
})

test('a guest may change the party only at a tenth of the rate of other messages', async () => {
  const limits = { messageBurst: 3, messagesPerSecond: 10 }
  const guest = await join(await ownHost({ flags: ['--loopback', '--table', 'prohis'], limits }))
  const rename = () => {
    guest.send({ type: 'rename', name: 'Zeno' })
    return guest.frames
  }
  // The limit on all messages, which four a second stay under, would add a `detail`.
  await expect
    .poll(rename, { interval: 250, timeout: 60_000 })
    .toContainEqual({ type: 'refused', reason: 'tooFast' })
})
