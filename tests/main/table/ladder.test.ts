import { describe, expect, test } from 'vitest'
import { rivalsAt } from '#engine/core/ladder'
import { GAMES } from '#engine/games/index'
import { join, lobby, playUntil, settle, sharedHost, started } from '../evening'

const host = sharedHost()

const setUp = (table) => [
  ...rivalsAt(table).map((rival) => ({ type: 'addBot', ...rival })),
  { type: 'configure', options: table.options ?? {} },
]
const [PROHIS, FAMILY] = ['prohis', 'family'].map((id) => GAMES.find((game) => game.id === id))
const [FIRST] = PROHIS.ladder

describe.each(GAMES)('the ladder of $id', ({ id, ladder }) => {
  test('rises from easy bots to hard ones', () => {
    const WEIGHT = { easy: 1, normal: 2, hard: 4 }
    const weights = ladder.map((table) =>
      rivalsAt(table).reduce((sum, { level }) => sum + WEIGHT[level], 0),
    )
    expect(weights).toEqual([...new Set(weights)].sort((a, b) => a - b))
    expect(new Set(Object.values(ladder[0].rivals))).toEqual(new Set(['easy']))
    expect(new Set(Object.values(ladder.at(-1).rivals))).toEqual(new Set(['hard']))
  })

  test('has tables that can each be dealt, and are known for what they are', async () => {
    for (const table of ladder) {
      const relaxed = { type: 'configure', pace: 'relaxed' }
      const { owner } = await started(host, id, 1, ...setUp(table), relaxed)
      expect(owner.table.ladder).toEqual({ id: table.id, counts: true })
    }
  })
})

test.each([
  ['a weaker bot', PROHIS, 2, { type: 'addBot', level: 'easy', seat: 1 }],
  ['another character', PROHIS, 0, { type: 'addBot', level: 'easy', persona: 'sal', seat: 1 }],
  ['one rival fewer', PROHIS, 1, { type: 'removeSeat', seat: 3 }],
  ['another seat', PROHIS, 0, { type: 'reorder', from: 0, to: 2 }],
  ['a lesson', PROHIS, 0, { type: 'configure', options: { lesson: true } }],
  ['another length', FAMILY, 0, { type: 'configure', options: { rounds: 11 } }],
  ['a house rule', FAMILY, 0, { type: 'configure', options: { noShelter: true } }],
])('a table with %s is not the ladder’s', async (_, { id, ladder }, index, change) => {
  const { owner } = await started(host, id, 1, ...setUp(ladder[index]), change)
  expect(owner.table).toMatchObject({ stage: 'playing' })
  expect(owner.table.ladder).toBeUndefined()
})

async function resumed(desk, owner) {
  const save = owner.match
  await desk.request({ type: 'closeTable' })
  await desk.request({ type: 'resume', save })
  return join(host, { key: host.key, token: owner.token })
}

test('a game that is saved and resumed counts to its end', async () => {
  const { desk, owner } = await started(host, 'prohis', 1, ...setUp(FIRST))
  await playUntil([owner], ({ deck }) => deck < 30)
  const back = await resumed(desk, owner)
  await playUntil([back])
  await back.until(({ table }) => table.stage === 'finished')
  expect(back.table.ladder).toEqual({ id: FIRST.id, counts: true })
})

test('a game stops counting once a bot has moved for the player, and a resume does not mend that', async () => {
  const { desk, owner } = await started(host, 'prohis', 1, ...setUp(FIRST))
  await owner.ask({ type: 'standIn', seat: 0, level: 'easy' })
  await owner.until(({ log }) =>
    log.some(({ type, seat }) => seat === 0 && !['dealt', 'note'].includes(type)),
  )
  await owner.ask({ type: 'handBack', seat: 0 })
  await settle([owner])
  expect(owner.table.ladder).toEqual({ id: FIRST.id, counts: false })
  expect((await resumed(desk, owner)).table.ladder).toEqual({ id: FIRST.id, counts: false })
})

test('a game stops counting when a friend takes a bot’s seat', async () => {
  const { owner } = await started(host, 'prohis', 1, ...setUp(FIRST))
  const friend = await join(host)
  await friend.ask({ type: 'askSeat', seat: 1, name: 'Bruno' })
  await owner.ask({ type: 'answerRequest', guest: friend.table.you.id, approve: true })
  await owner.until(({ table }) => table.players[1].person)
  expect(owner.table.ladder).toEqual({ id: FIRST.id, counts: false })
})

test('a character is chosen for a new bot or an old one, and sits only once', async () => {
  const { owner } = await lobby(host, 'prohis', 1)
  const bots = () => owner.table.players.slice(1).map(({ name, bot }) => `${name} ${bot}`)
  await owner.exchange(
    { type: 'addBot', level: 'easy', persona: 'widow' },
    { type: 'addBot', level: 'hard', persona: 'doc' },
    { type: 'addBot', level: 'normal', persona: 'sal', seat: 1 },
    { type: 'addBot', level: 'easy', seat: 2 },
  )
  expect(bots()).toEqual(['Big Sal normal', 'Doc easy'])
  for (const seat of [undefined, 2]) {
    const answer = await owner.ask({ type: 'addBot', level: 'easy', persona: 'sal', seat })
    expect(answer).toBe('personaTaken')
  }
  expect(bots()).toEqual(['Big Sal normal', 'Doc easy'])
})
