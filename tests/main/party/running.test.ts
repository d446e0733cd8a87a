import { existsSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { join, settle, sharedHost } from '../evening'
import {
  answer,
  arrives,
  gather,
  newParty,
  order,
  playRound,
  returns,
  sleeps,
  timedHost,
} from './hosts'

const MINUTE = 60_000
const running = (people) => people.map(({ table }) => table.you.runs)
const voteFor = ({ table }) => ({ type: 'vote', person: table.you.id })

describe('a box with no owner', () => {
  async function lockedGame() {
    const box = await timedHost({ table: 'prohis' })
    const people = await gather(box, 3)
    const television = await join(box, { screen: true, party: true })
    await people[0].ask({ type: 'configure', locked: true })
    await order([...people, television], { type: 'start' })
    return { box, people, television }
  }

  test('stays locked while every phone sleeps, and its players return to their seats and rights', async () => {
    const { box, people, television } = await lockedGame()
    for (const guest of people) await sleeps(guest, television)
    for (const wait of [63_000, 170 * MINUTE]) {
      box.clock.advance(wait)
      expect((await join(box)).bye).toBe('locked')
    }
    await television.exchange()
    expect(television.table).toMatchObject({ locked: true, you: { runs: false } })

    const back = []
    for (const guest of people.toReversed()) back.unshift(await returns(box, guest))
    await settle(back)
    expect(back.map(({ view }) => view)).toEqual(people.map(({ view }) => view))
    expect(running(back)).toEqual([true, false, false])
  })

  test('saves and closes a party that has been abandoned for three hours, and opens a new one', async () => {
    const { box, people, television } = await lockedGame()
    const { match, table } = television
    for (const guest of people) await sleeps(guest, television)
    box.clock.advance(181 * MINUTE)
    await television.until(() => television.table.id !== table.id)
    const stranger = await arrives(box, 'Zeno')
    expect(stranger.table).toMatchObject({ stage: 'lobby', locked: false, you: { runs: true } })
    expect(stranger.party.people).toHaveLength(1)
    expect(
      [`games/${match}`, `parties/${table.id}`].map((file) =>
        existsSync(`${box.data}/${file}.jsonl`),
      ),
    ).toEqual([true, true])
  })

  test('has the next player stand in after a minute, who can let the runner back on a new phone', async () => {
    const { box, people } = await lockedGame()
    const [ada, bruno, carla] = people
    await sleeps(ada, bruno)
    box.clock.advance(59_000)
    await settle([bruno, carla])
    expect(running([bruno, carla])).toEqual([false, false])
    box.clock.advance(2000)
    await settle([bruno, carla])
    expect(running([bruno, carla])).toEqual([true, false])
    expect(await bruno.ask({ type: 'lend', person: bruno.table.you.id })).toBe('notOwner')

    const phone = await join(box)
    await phone.ask({ type: 'askReturn', person: ada.table.you.id })
    await order([bruno, phone], answer(phone))
    expect(running([phone, bruno])).toEqual([true, false])
  })

  test('gives no right to a stranger who sits down while the players sleep', async () => {
    const box = await timedHost({ table: 'prohis' })
    const people = await gather(box, 2)
    const stranger = await join(box, { party: true })
    for (const guest of people) await sleeps(guest, stranger)
    await stranger.ask({ type: 'sit', name: 'Zeno' })
    box.clock.advance(30 * MINUTE)
    await stranger.ask(voteFor(stranger))
    expect(await stranger.ask({ type: 'removeSeat', seat: 0 })).toBe('notOwner')
  })

  test('lets most of the players replace whoever runs it', async () => {
    const box = await timedHost({ table: 'prohis' })
    const people = await gather(box, 4)
    const [, bruno, carla, dino] = people
    expect(await (await join(box)).ask(voteFor(carla))).toBe('notSeated')
    for (const voter of [bruno, carla, carla]) await order(people, voteFor(carla), voter)
    expect(dino.party.election).toMatchObject({ needed: 3, votes: { length: 2 } })
    expect(running(people)).toEqual([true, false, false, false])
    await order(people, voteFor(carla), dino)
    expect(running(people)).toEqual([false, false, true, false])
    expect(dino.party.election.votes).toEqual([])
  })

  test('goes from the podium back to the tables, or on to a new evening', async () => {
    const box = await timedHost({ table: 'prohis' })
    const people = await gather(box, 3)
    const [ada] = people
    const { id } = ada.table
    await playRound(people)
    expect(await ada.ask({ type: 'newEvening' })).toBe('wrongStage')
    await order(people, { type: 'endEvening' })
    expect(people[2].party.ended).toBe(true)
    expect(await ada.ask({ type: 'start' })).toBe('eveningOver')
    await order(people, { type: 'continueEvening' })
    expect(people[2].party.ended).toBe(false)
    await ada.ask({ type: 'endEvening' })
    ada.send({ type: 'newEvening' })
    await ada.until(({ table }) => table.id !== id)
    expect(ada.party).toMatchObject({ ended: false, people: [] })
  })
})

describe('the owner', () => {
  const host = sharedHost()

  test('lends the party to a phone, which can neither pass it on nor remove the owner', async () => {
    const { people, owner } = await newParty(host, 3)
    const [, bruno, carla] = people
    await order(people, { type: 'lend', person: bruno.table.you.id })
    expect(running(people)).toEqual([true, true, false])
    await order(people, { type: 'addTable', game: 'family' }, bruno)
    expect(await bruno.ask({ type: 'lend', person: carla.table.you.id })).toBe('notOwner')
    expect(await bruno.ask({ type: 'removeSeat', seat: 0 })).toBe('notOwner')
    expect(await carla.ask(voteFor(carla))).toBe('noElection')
    await order(people, { type: 'lend', person: null }, owner)
    expect(running(people)).toEqual([true, false, false])
  })

  test.each([
    { type: 'addTable', game: 'prohis' },
    { type: 'removeTable', table: 1 },
    { type: 'movePerson', person: 1, table: 1 },
    { type: 'dealTables', by: 'lot' },
    { type: 'startAll' },
    { type: 'moveFor', seat: 0 },
    { type: 'lend', person: 2 },
    { type: 'endEvening' },
    { type: 'continueEvening' },
    { type: 'newEvening' },
  ])('alone may $type', async (message) => {
    const { people } = await newParty(host, 2)
    expect(await people[1].ask(message)).toBe('notOwner')
  })
})
