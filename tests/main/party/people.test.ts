import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { anyMove, join, names, notes, playUntil, settle, sharedHost } from '../evening'
import { answer, arrives, newParty, order, playRound, returns, self, sleeps } from './hosts'

const host = sharedHost()
const NOTHING = { score: 0, night: { games: 0, wins: 0, points: 0 } }
const scoreOf = (guest) => ({ score: self(guest).score, night: self(guest).night })

async function inPlay(count = 3) {
  const party = await newParty(host, count)
  await order(party.people, { type: 'start' })
  return party
}

describe("a sleeping player's seat, taken on the owner's device", () => {
  async function borrowed(name, count = 3) {
    const { people, owner } = await inPlay(count)
    const [, bruno, carla] = people
    await sleeps(bruno, owner)
    const laptop = await join(host, { key: host.key, party: true })
    await order([...people, laptop], { type: 'askSeat', seat: 1, name }, laptop)
    return { people, owner, bruno, carla, laptop }
  }

  test.each(['Bruno', 'Zeno'])(
    'as %s needs a third player, is logged, and can be taken back',
    async (name) => {
      const { owner, bruno, carla, laptop } = await borrowed(name)
      expect([laptop.view.hand, laptop.table.you.asked]).toEqual([null, 1])
      expect(await owner.ask(answer(laptop))).toBe('needsThird')
      expect(await laptop.ask(answer(laptop))).toBe('needsThird')
      expect(carla.table.requests).toEqual([
        { guest: laptop.table.you.id, name, seat: 1, device: 'Ada' },
      ])

      await order([owner, carla, laptop], answer(laptop), carla)
      expect(laptop.view.hand).toEqual(bruno.view.hand)
      expect(notes(carla)).toMatchObject([
        { note: 'tookSeat', was: 'Bruno', name, by: 'Carla', device: 'Ada' },
      ])

      const back = await returns(host, bruno)
      expect([back.view.hand, back.table.you.lost]).toEqual([
        null,
        { table: 1, seat: 1, device: 'Ada' },
      ])
      await order([owner, carla, laptop, back], { type: 'takeBack' }, back)
      expect([back.view.hand, laptop.view.hand]).toEqual([bruno.view.hand, null])
      expect(back.table.you).toMatchObject({
        id: bruno.table.you.id,
        name: 'Bruno',
        seat: 1,
        lost: null,
      })
      expect(notes(carla).at(-1)).toMatchObject({ note: 'tookBack', name: 'Bruno' })
      expect(await laptop.ask({ type: 'takeBack' })).toBe('noSuchSeat')
    },
  )

  test('is not had by waiting until the third player sleeps too', async () => {
    const { people, owner } = await inPlay()
    for (const guest of people.slice(1)) await sleeps(guest, owner)
    const laptop = await join(host, { key: host.key })
    await laptop.ask({ type: 'askSeat', seat: 1, name: 'Bruno' })
    expect(laptop.view.hand).toBeNull()
  })

  test("needs the player's own yes again if they wake up first", async () => {
    const { bruno, carla, laptop } = await borrowed('Bruno')
    const back = await returns(host, bruno)
    expect(await carla.ask(answer(laptop))).toBe('notOwner')
    expect(back.table.requests).toHaveLength(1)
  })

  test('needs nobody else where there is no third player, and the log still names the device', async () => {
    const { people, owner } = await newParty(host, 2)
    await owner.ask({ type: 'addBot', level: 'easy' })
    await order(people, { type: 'start' })
    await sleeps(people[1], owner)
    const laptop = await join(host, { key: host.key })
    await laptop.ask({ type: 'askSeat', seat: 1, name: 'Bruno' })
    expect(laptop.view.seat).toBe(1)
    expect(notes(laptop)).toMatchObject([{ note: 'tookSeat', device: 'Ada' }])
  })
})

test("a guest's phone that has seen one hand needs a third player for another", async () => {
  const { people, owner } = await newParty(host, 2)
  const device = 'c'.repeat(32)
  const carla = await arrives(host, 'Carla', { device })
  await order([...people, carla], { type: 'start' })
  const second = await join(host, { device })
  await order([...people, second], { type: 'askSeat', seat: 1, name: 'Zeno' }, second)
  await order([...people, second], answer(second), people[1])
  expect(second.view.hand).toBeNull()
  expect(await carla.ask(answer(second))).toBe('notOwner')
  await order([...people, second], answer(second), owner)
  expect(second.view.seat).toBe(1)
})

describe('a finished game', () => {
  async function won() {
    const { people, owner } = await newParty(host, 4)
    do await playRound(people)
    while (owner.view.result.places.lastIndexOf(1) === 0)
    const seat = owner.view.result.places.lastIndexOf(1)
    const saved = () => readFileSync(host.savePath(owner.match), 'utf8')
    await sleeps(people[seat], owner)
    return {
      owner,
      seat,
      winner: people[seat],
      saved,
      before: saved(),
      finishers: owner.table.finishers,
    }
  }

  test("keeps its winner when a newcomer takes the winner's seat, who starts at nothing", async () => {
    const { owner, seat, winner, saved, before, finishers } = await won()
    const zeno = await join(host, { party: true })
    await zeno.ask({ type: 'askSeat', seat, name: 'Zeno' })
    await order([owner, zeno], answer(zeno))
    expect([saved(), owner.table.finishers]).toEqual([before, finishers])
    expect(owner.table.players[seat]).toMatchObject({ name: 'Zeno', ...NOTHING })
    expect(zeno.view.seat).toBeNull()
    expect(scoreOf(await returns(host, winner))).toEqual(scoreOf(winner))
    await order([owner, zeno], { type: 'start' })
    expect(zeno.view.seat).toBe(seat)
  })

  test('keeps its winner when they are removed, and the bot gets nothing', async () => {
    const { owner, seat, winner, saved, before } = await won()
    await owner.exchange({ type: 'removeSeat', seat }, { type: 'configure', locked: true })
    expect(saved()).toBe(before)
    expect(owner.table.players[seat]).toMatchObject({ person: false, ...NOTHING })
    const [{ record }] = await owner.exchange({ type: 'askRecord' })
    expect(record.players[seat].name).toBe(winner.table.you.name)
  })
})

describe('a person keeps their name and score', () => {
  async function betweenGames() {
    const { people, owner } = await newParty(host, 3)
    await playRound(people)
    await order(people, { type: 'backToLobby' })
    return { people, owner, bruno: people[1], earned: scoreOf(people[1]) }
  }

  test('on standing up and sitting again, even behind the lock', async () => {
    const { owner, bruno, earned } = await betweenGames()
    await owner.ask({ type: 'configure', locked: true })
    await bruno.exchange({ type: 'stand' }, { type: 'sit', name: 'Bruno' })
    expect(bruno.table.players[2]).toMatchObject({ name: 'Bruno', ...earned })
    expect(earned.night.games).toBe(1)
  })

  test.each([
    ['seated', []],
    ['standing', [{ type: 'stand' }]],
  ])('on changing phone in the lobby while %s, once the owner agrees', async (_, first) => {
    const { owner, bruno, earned } = await betweenGames()
    await bruno.exchange(...first)
    await sleeps(bruno, owner)
    const phone = await arrives(host, ' bruno')
    expect(phone.table.you).toMatchObject({ seat: null, asking: true })
    await order([owner, phone], answer(phone))
    expect(names(owner).sort()).toEqual(['Ada', 'Bruno', 'Carla'])
    expect(phone.table.players[phone.table.you.seat]).toMatchObject({ name: 'Bruno', ...earned })
    expect((await returns(host, bruno)).table.you).toMatchObject({ seat: null, name: null })
  })

  test('on changing phone while the old one is on, which decides', async () => {
    const { owner, bruno, earned } = await betweenGames()
    const phone = await join(host, { party: true })
    await phone.ask({ type: 'askReturn', person: bruno.table.you.id })
    expect(await owner.ask(answer(phone))).toBe('needsConsent')
    await order([bruno, phone], answer(phone))
    expect([scoreOf(phone), phone.table.you.seat, bruno.table.you.seat]).toEqual([earned, 1, null])
  })
})

test('a request for a seat that its player has left to a bot goes to the owner too', async () => {
  const { people, owner } = await inPlay()
  const bruno = people[1]
  await bruno.ask({ type: 'standIn', seat: 1, level: 'easy' })
  const zeno = await join(host)
  await order([...people, zeno], { type: 'askSeat', seat: 1, name: 'Zeno' }, zeno)
  expect(people.map(({ table }) => table.requests.length)).toEqual([1, 1, 0])
  await order([owner, zeno], answer(zeno))
  expect(zeno.view.seat).toBe(1)
})

describe('at a locked party', () => {
  test('the television comes back, however many passers-by came before the lock', async () => {
    const { owner } = await inPlay()
    const television = await join(host, { screen: true })
    await television.close()
    for (let count = 0; count < 70; count++) await (await join(host)).close()
    await owner.ask({ type: 'configure', locked: true })
    const back = await returns(host, television)
    expect(back.view.hand).toBeNull()
    expect(back.table.spectators).toContainEqual({
      id: television.table.you.id,
      name: null,
      screen: true,
    })
  })

  test('a player on a new phone can ask, and sees and hears nothing until then', async () => {
    const { people, owner } = await inPlay()
    await owner.exchange({ type: 'configure', locked: true }, { type: 'say', text: 'Before' })
    await sleeps(people[1], owner)
    const phone = await join(host, { party: true })
    await owner.ask({ type: 'say', text: 'After' })
    const mover = [owner, people[2]].find((guest) => guest.isAwaited)
    await mover?.play(anyMove(mover))
    for (const message of [
      { type: 'say', text: 'Hello' },
      { type: 'askSeat', seat: 1, name: 'Zeno' },
      { type: 'sit', name: 'Zeno', wait: true },
    ]) {
      expect(await phone.ask(message)).toBe('locked')
    }
    expect([phone.match, phone.party, phone.chat]).toEqual([undefined, null, []])

    const [absent] = phone.table.you.outside
    await phone.ask({ type: 'askReturn', person: absent.id })
    await order([owner, phone], answer(phone))
    expect([phone.view.hand, phone.table.you.name]).toEqual([people[1].view.hand, 'Bruno'])
    expect((await returns(host, people[1])).bye).toBe('locked')
  })
})

describe('a guest who was removed', () => {
  const device = 'p'.repeat(32)
  test.each([
    ['their token', (pest) => ({ token: pest.token }), 'Someone'],
    ['their device', () => ({ device }), 'Someone'],
    ['their name', () => ({}), 'Pest'],
  ])('and is known again by %s needs approval for a seat', async (_, knownBy, name) => {
    const { owner } = await newParty(host, 2)
    const pest = await arrives(host, 'Pest', { device })
    await owner.ask({ type: 'removeSeat', seat: 2 })
    const again = await arrives(host, name, knownBy(pest))
    await owner.exchange()
    expect(again.table.you).toMatchObject({ seat: null, queued: null, asking: true })
    expect(owner.table.requests).toMatchObject([{ name, seat: null, removed: true }])
    await order([owner, again], answer(again))
    expect(again.table.you).toMatchObject({ seat: 2, removed: false })
  })

  test('cannot go on chatting', async () => {
    const { people, owner } = await newParty(host, 2)
    await owner.ask({ type: 'removeSeat', seat: 1 })
    expect(await (await returns(host, people[1])).ask({ type: 'say', text: 'Boo' })).toBe(
      'needsApproval',
    )
  })
})

test('a request stands while its page reloads', async () => {
  const { people, owner } = await inPlay()
  await sleeps(people[1], owner)
  const zeno = await join(host)
  await zeno.ask({ type: 'askSeat', seat: 1, name: 'Zeno' })
  await zeno.close()
  await owner.until(({ table }) => table.requests.length === 1 && table.spectators.length === 0)
  const reloaded = await returns(host, zeno)
  expect(reloaded.table.you.asked).toBe(1)
  await order([owner, reloaded], answer(reloaded))
  const players = [owner, reloaded, people[2]]
  await settle(players)
  await playUntil(players)
  expect(self(reloaded).night.games).toBe(1)
  const [{ record }] = await owner.exchange({ type: 'askRecord' })
  expect(record.renamed).toEqual([{ moves: 0, seat: 1, was: 'Bruno', name: 'Zeno' }])
})
