import { describe } from 'vitest'
import { GAMES } from '#engine/games/index'
import { requireLinuxTool, whyNotInstalled } from '#tests/required-tools'
import { audit, catchUp, deal, isOver, readSave, until } from '../soak/play'
import { App, direct, test, within } from './apps'
import { startCapture } from './capture'

const NAMES = ['Annunziata', 'Bartolomeo', 'Clementina']
const LINES = ['Nothing but apples, officer', 'Vote with me and Sicily is yours']
/** Shorter words would turn up in megabytes of ciphertext by chance. */
const WORD = /"\w{4,}"/g

/** A whole game with chat, and all that its players were told and would not want overheard. */
async function playWholeGame(host, players) {
  const words = new Set()
  for (const [seat, player] of players.entries()) {
    player.link.on('message', (data) => String(data).match(WORD).forEach(words.add, words))
    await until(players, () => player.table)
    player.send({ type: 'sit', name: NAMES[seat] })
    await until(players, () => player.table.you.seat === seat)
  }
  players[1].send({ type: 'say', text: LINES[0] })
  players[2].send({ type: 'say', text: LINES[1], to: 1 })
  await catchUp(players)
  await deal(players)
  // A returning phone is what sends a token.
  players[2].dial()
  await until(players, () => isOver(players))
  const { moves } = audit(host, players)
  const secrets = [...NAMES, ...LINES, ...players.map(({ token }) => token)]
  return { moves, secrets, words: [...words], seed: readSave(host, players[0].match).header.seed }
}

describe.concurrent.each(GAMES)('a capture of a whole game of $id', (game) => {
  test('holds no name, token, card or chat line', async ({ room, join, expect, skip }) => {
    requireLinuxTool(skip, whyNotInstalled('dumpcap'))
    const laptop = await room.device({ wlan0: '192.168.1.10/24' })
    const other = await room.device({ wlan0: '192.168.1.11/24' })
    const phone = await room.device({ wlan0: '192.168.1.12/24' })
    const [owner, guest] = await Promise.all([App.on(laptop), App.on(other), room.settle()])
    const stop = await startCapture(laptop)

    await owner.ask('saveProfile', { profile: { name: NAMES[0] } })
    await owner.openTable(game.id)
    await guest.browse()
    await expect.poll(() => guest.desk.nearby[0]?.card?.table.name, within(30)).toBe(NAMES[0])
    const routes = [owner.route(), guest.route(owner.address), direct(phone, owner.address)]
    const { moves, secrets, words, seed } = await playWholeGame(owner.host, routes.map(join))

    const capture = await stop()
    expect(capture.frames.length).toBeGreaterThan(moves)
    expect(capture.shows([...secrets, seed, owner.host.key])).toEqual([])
    // Every card, move and event has its name among these words.
    const frames = Buffer.concat(capture.frames)
    expect(words.length).toBeGreaterThan(50)
    expect(words.filter((word) => frames.includes(word))).toEqual([])
  })
})

test('the same search finds them all when the link is plain', async ({
  room,
  join,
  expect,
  skip,
}) => {
  requireLinuxTool(skip, whyNotInstalled('dumpcap'))
  const owner = await App.on(await room.device())
  const stop = await startCapture(owner.device, 'lo')
  await owner.ask('openTable', { game: GAMES[0].id, lan: false })
  const players = NAMES.map(() => join({ ...owner.route(), plain: true }))
  const { secrets, words } = await playWholeGame(owner.host, players)

  const capture = await stop()
  const frames = Buffer.concat(capture.frames)
  expect(capture.shows(secrets)).toEqual(secrets)
  expect(words.filter((word) => !frames.includes(word))).toEqual([])
  // Only a client sends this, so it can be read only with the mask taken off.
  expect(capture.shows(['"hello"'])).toHaveLength(1)
})
