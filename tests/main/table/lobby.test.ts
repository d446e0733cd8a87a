import { describe, expect, test } from 'vitest'
import { GAME_IDS, join, lobby, names, ownHost } from '../evening'
import { playUntil, settle, sharedHost, SHORT, started } from '../evening'

const host = sharedHost()

describe('sitting down', () => {
  test('people sit in the order they come, and one who only watches takes no seat', async () => {
    const { owner } = await lobby(host)
    const watcher = await join(host)
    await watcher.ask({ type: 'rename', name: 'Zeno' })
    await owner.exchange()
    expect(names(owner)).toEqual(['Ada', 'Bruno', 'Carla'])
    expect(owner.table.spectators).toEqual([{ id: watcher.table.you.id, name: 'Zeno' }])
    expect(watcher.table.you).toMatchObject({ seat: null, runs: false })
  })

  test.each([
    ['the same name', 'Ada', 'Ada 2'],
    ['another case', 'ADA', 'ADA 2'],
    ['spaces around it', '  ada \r\n', 'ada 2'],
    ['an invisible character', 'A\u200bda', 'A\u200bda 2'],
    ['full-width letters', 'Ａｄａ', 'Ａｄａ 2'],
  ])('%s makes a seat that can be told apart', async (_, typed, shown) => {
    await lobby(host, 'prohis', 1)
    const twin = await join(host)
    await twin.ask({ type: 'sit', name: typed, face: twin.table.players[0].portrait })
    expect(names(twin)).toEqual(['Ada', shown])
    expect(twin.table.players[1].portrait).not.toBe(twin.table.players[0].portrait)
  })

  test('a name has 1 to 24 characters, and an emoji is one', async () => {
    await lobby(host, 'prohis', 1)
    const guest = await join(host)
    expect(await guest.ask({ type: 'sit', name: ' \u200b\u3164 ' })).toBe('nameEmpty')
    expect(await guest.ask({ type: 'sit', name: 'x'.repeat(25) })).toBe('nameTooLong')
    expect(await guest.ask({ type: 'sit', name: '👩‍🚀'.repeat(24) })).toBeUndefined()
  })

  test('Prohis seats six, and starts with three', async () => {
    const { owner } = await lobby(host, 'prohis', 2)
    expect(await owner.ask({ type: 'start' })).toBe('tooFewPlayers')
    await owner.exchange(...Array(4).fill({ type: 'addBot', level: 'easy' }))
    expect(await owner.ask({ type: 'addBot', level: 'easy' })).toBe('tableFull')
    expect(new Set(names(owner)).size).toBe(6)
    await owner.ask({ type: 'configure', game: 'family' })
    expect(await owner.ask({ type: 'start' })).toBe('tooManyPlayers')
  })

  test('standing up frees the seat', async () => {
    const { players } = await lobby(host)
    await players[1].ask({ type: 'stand' })
    await settle(players)
    expect(names(players[0])).toEqual(['Ada', 'Carla'])
    expect(players.map(({ table }) => table.you.seat)).toEqual([0, null, 1])
  })

  test('seats that share a device are marked', async () => {
    const { owner } = await lobby(host, 'prohis', 1)
    const device = 'd'.repeat(32)
    const others = { Bruno: { device }, Carla: {}, Dino: { device }, Elsa: { key: host.key } }
    for (const [name, from] of Object.entries(others)) {
      await (await join(host, from)).ask({ type: 'sit', name })
    }
    await owner.exchange()
    expect(owner.table.players.map(({ device }) => device)).toEqual([0, 1, null, 1, 0])
  })
})

describe('the owner', () => {
  test('reorders the seats to match the room, and each token follows its seat', async () => {
    const { owner, players } = await lobby(host)
    await owner.ask({ type: 'reorder', from: 0, to: 2 })
    await settle(players)
    expect(names(owner)).toEqual(['Bruno', 'Carla', 'Ada'])
    expect(players.map(({ table }) => table.you.seat)).toEqual([2, 0, 1])
  })

  test('removes a guest, whose token is then dead, and locks the table', async () => {
    const { owner, players } = await lobby(host)
    await owner.exchange({ type: 'removeSeat', seat: 1 }, { type: 'configure', locked: true })
    expect(await players[1].until(({ bye }) => bye)).toBe('removed')
    expect((await join(host, { token: players[1].token })).bye).toBe('locked')
    expect((await join(host)).bye).toBe('locked')
    expect((await join(host, { token: players[2].token })).table.you.seat).toBe(1)
  })

  test('removes a spectator, while one who dropped out gets back past the lock', async () => {
    const { owner } = await lobby(host)
    const [pest, television] = [await join(host), await join(host)]
    await owner.ask({ type: 'configure', locked: true })
    await owner.ask({ type: 'removeSpectator', guest: pest.table.you.id })
    await television.close()
    expect(await pest.until(({ bye }) => bye)).toBe('removed')
    expect((await join(host, { token: television.token })).bye).toBeUndefined()
  })

  test.each([
    { type: 'configure', locked: true },
    { type: 'addBot', level: 'easy' },
    { type: 'reorder', from: 0, to: 1 },
    { type: 'removeSeat', seat: 0 },
    { type: 'removeSpectator', guest: 1 },
    { type: 'start' },
    { type: 'backToLobby' },
  ])('alone may $type: being on loopback grants nothing', async (message) => {
    const { owner } = await lobby(host)
    const guest = await join(host, { key: 'a-key-from-an-earlier-start' })
    await owner.exchange()
    expect(await guest.ask(message)).toBe('notOwner')
    expect(await owner.exchange()).toEqual([])
  })

  test('cannot pick a game or options that do not exist', async () => {
    const { owner } = await lobby(host)
    expect(await owner.ask({ type: 'configure', game: 'poker' })).toBe('unknownGame')
    expect(await owner.ask({ type: 'configure', options: { seed: '1' } })).toBe('badOptions')
    expect(owner.table).toMatchObject({ game: 'prohis', options: { lesson: false } })
  })
})

describe('after the game', () => {
  test.each(GAME_IDS)(
    'a rematch of %s keeps seats and options, and counts the night',
    async (game) => {
      const { owner, players } = await started(host, game, 3, SHORT)
      await playUntil(players)
      const { match, view } = owner
      await owner.ask({ type: 'start' })
      await settle(players)

      expect(owner.match).not.toBe(match)
      expect(owner.table).toMatchObject({ stage: 'playing', options: { lesson: true } })
      expect(players.map((player) => player.view.seat)).toEqual([0, 1, 2])
      expect(owner.table.players.map(({ night }) => night)).toEqual(
        view.result.places.map((place) => ({
          games: 1,
          wins: place === 1 ? 1 : 0,
          points: view.result.places.filter((other) => other > place).length,
        })),
      )
    },
  )

  test('F3: whoever came last chairs the next game of The Family, wherever they now sit', async () => {
    const { owner, players } = await started(host, 'family', 3, SHORT)
    await playUntil(players)
    const { places } = owner.view.result
    const last = names(owner).filter((_, seat) => places[seat] === Math.max(...places))
    await owner.exchange(
      { type: 'backToLobby' },
      { type: 'reorder', from: 0, to: 2 },
      { type: 'start' },
    )
    expect(last).toContain(names(owner)[owner.view.chairman])
  })
})

test('with --table, a lobby is open at once and the first to sit down runs it', async () => {
  const box = await ownHost({ flags: ['--loopback', '--table', ' Family'] })
  const [watcher, first, second] = [await join(box), await join(box), await join(box)]
  await first.ask({ type: 'sit', name: 'Ada' })
  await second.ask({ type: 'sit', name: 'Bruno' })
  expect(first.table.game).toBe('family')
  expect(await watcher.ask({ type: 'addBot', level: 'easy' })).toBe('notOwner')
  expect(await second.ask({ type: 'addBot', level: 'easy' })).toBe('notOwner')
  expect(await first.ask({ type: 'addBot', level: 'easy' })).toBeUndefined()

  await first.close()
  await second.until(({ table }) => table.players[0].away)
  expect(second.table.you.runs).toBe(false)
  const back = await join(box, { token: first.token })
  await back.ask({ type: 'stand' })
  expect(await second.ask({ type: 'addBot', level: 'easy' })).toBeUndefined()
})
