import { execFileSync } from 'node:child_process'
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { requireLinuxTool, whyNotInstalled } from '#tests/required-tools'
import { join, names, openDesk, ownHost, playUntil, settle } from '../evening'
import { arrives, newParty, order, playRound, returns, seatedAt } from './hosts'

const partyPath = ({ data }, { table }) => `${data}/parties/${table.id}.jsonl`

async function allReturn(host, people) {
  const back = []
  for (const [index, guest] of people.entries()) {
    back.push(await returns(host, guest, index === 0 ? { key: host.key } : {}))
  }
  await settle(back)
  return back
}

async function restart(host) {
  await host.kill()
  await host.start('--resume')
}

const shown = (people) => people.map(({ table, party }) => ({ table, party }))

describe('a killed host brings back the evening as it stood', () => {
  test('in a lobby, on a result screen, in play and at the podium', async () => {
    const host = await ownHost()
    let { people } = await newParty(host, 8)
    async function survives() {
      const before = people
      await host.kill()
      appendFileSync(partyPath(host, before[0]), '{"people":{"1":')
      await host.start('--resume')
      people = await allReturn(host, before)
      expect(shown(people)).toEqual(shown(before))
    }

    await order(people, { type: 'configure', locked: true, clock: 300 })
    await order(people, { type: 'lend', person: people[7].table.you.id })
    await survives()
    await order(people, { type: 'dealTables', by: 'lot', game: 'family' })
    await playRound(people)
    await order(people, { type: 'start', table: 2 })
    await survives()
    expect(people[0].party.tables.map(({ stage }) => stage)).toEqual(['finished', 'playing'])
    await playUntil(seatedAt(people, 2))
    await order(people, { type: 'endEvening' })
    await survives()
  })

  test('and not a game that was given up', async () => {
    const host = await ownHost()
    const { people, owner } = await newParty(host, 3)
    await owner.exchange({ type: 'start' }, { type: 'backToLobby' })
    await restart(host)
    const [back] = await allReturn(host, people)
    expect([back.table.stage, names(back)]).toEqual(['lobby', ['Ada', 'Bruno', 'Carla']])
  })

  test('counting a game once, also if the kill came between its last move and the score', async () => {
    const host = await ownHost()
    const { people, owner } = await newParty(host, 3)
    await order(people, { type: 'start' })
    const unscored = readFileSync(partyPath(host, owner))
    await playUntil(people)
    await host.kill()
    writeFileSync(partyPath(host, owner), unscored)
    await host.start('--resume')
    await restart(host)
    expect(shown(await allReturn(host, people))).toEqual(shown(people))
  })

  test('with a table in its lobby if its game has been deleted', async () => {
    const host = await ownHost()
    const { people, owner } = await newParty(host, 3)
    await order(people, { type: 'start' })
    await host.kill()
    rmSync(host.savePath(owner.match))
    await host.start('--resume')
    expect((await returns(host, people[1])).table).toMatchObject({
      stage: 'lobby',
      you: { seat: 1 },
    })
    expect(host.errors).toContain('The game at table 1 could not be reopened')
  })

  test("from the game's own file if the party's is damaged, which is kept", async () => {
    const host = await ownHost()
    const { people, owner } = await newParty(host, 3)
    await order(people, { type: 'start' })
    await host.kill()
    writeFileSync(partyPath(host, owner), 'Dear Ada,\n')
    await host.start('--resume')
    expect((await returns(host, people[1])).view).toEqual(people[1].view)
    expect(
      readdirSync(`${host.data}/parties`).filter((name) => name.includes('unread')),
    ).toHaveLength(1)
  })
})

test.each([
  ['with', () => {}],
  ['without', (host) => rmSync(`${host.data}/parties`, { recursive: true })],
])(
  "a guest who joined for game B keeps the seat when A is resumed first, %s the party's file",
  async (_, lose) => {
    const host = await ownHost()
    const { people, owner, desk } = await newParty(host, 3)
    await owner.exchange({ type: 'start' }, { type: 'backToLobby' })
    const gameA = owner.match
    const dino = await arrives(host, 'Dino')
    await order([...people, dino], { type: 'start' })
    const { match: gameB, view } = dino
    await desk.request({ type: 'closeTable' })
    lose(host)

    await desk.request({ type: 'resume', save: gameA })
    await dino.until(({ match }) => match === gameA)
    expect(dino.view.seat).toBeNull()
    await desk.request({ type: 'resume', save: gameB })
    await dino.until(({ match }) => match === gameB)
    expect(dino.view).toEqual(view)
    expect(readdirSync(`${host.data}/parties`)).toHaveLength(1)
  },
)

test('the home screen keeps past evenings, which can be reopened or deleted', async () => {
  const host = await ownHost()
  const { people, owner, desk } = await newParty(host, 3)
  const evening = owner.table.id
  await playRound(people)
  await order(people, { type: 'endEvening' })
  const scores = owner.party.people.map(({ name, score }) => ({ name, score }))
  expect(await desk.request({ type: 'deleteEvening', evening })).toMatchObject({
    reason: 'saveInUse',
  })
  await newParty(host, 1)
  await host.kill()
  await host.start()

  const home = await openDesk(host)
  await home.request({ type: 'refresh' })
  expect(home.desk.evenings).toMatchObject([
    { id: evening, ended: true, tables: ['prohis'], people: scores },
  ])
  await home.request({ type: 'resumeEvening', evening })
  expect((await join(host, { party: true })).party).toMatchObject({ ended: true, people: scores })
  await home.request({ type: 'closeTable' })
  await home.request({ type: 'deleteEvening', evening })
  expect([home.desk.evenings, home.desk.saves.length]).toEqual([[], 1])
})

test('a change that the disk refuses changes nothing, while guests still get in', async ({
  skip,
}) => {
  requireLinuxTool(skip, whyNotInstalled('prlimit'))
  const host = await ownHost()
  const { people, owner } = await newParty(host, 3)
  const room = (bytes) =>
    execFileSync('prlimit', [`--pid=${host.process.pid}`, `--fsize=${bytes}:`])
  room(statSync(partyPath(host, owner)).size + 10)
  expect(await people[1].ask({ type: 'stand' })).toBe('notSaved')
  expect(await owner.ask({ type: 'start' })).toBe('notSaved')
  expect((await join(host)).table.players).toHaveLength(3)
  expect(owner.table).toMatchObject({ stage: 'lobby', cannotSave: true, saveError: 'EFBIG' })
  expect(readdirSync(`${host.data}/games`)).toEqual([])

  room('unlimited')
  await order(people, { type: 'stand' }, people[1])
  expect(owner.table.cannotSave).toBe(false)
  await restart(host)
  expect(names(await returns(host, owner))).toEqual(['Ada', 'Carla'])
})
