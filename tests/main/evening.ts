import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { GAMES } from '#engine/games/index'
import { randomOf } from '../engine/seeded'
import { Desk, Guest } from './client'
import { HostProcess, ROOMY } from './host-process'

export const GAME_IDS = GAMES.map(({ id }) => id)
export const NAMES = ['Ada', 'Bruno', 'Carla', 'Dino', 'Elsa', 'Franco']

/** One host for all the tests of a file. Each opens a table of its own on it. */
export function sharedHost(options = { limits: ROOMY }) {
  const host = new HostProcess(options)
  beforeAll(() => host.start('--port', '0'))
  afterAll(() => host.dispose())
  return host
}

export async function ownHost(options = { limits: ROOMY }) {
  const host = await HostProcess.start(options)
  onTestFinished(() => host.dispose())
  return host
}

function closedAfterwards(socket) {
  onTestFinished(() => socket.close())
  return socket
}

export const join = async (host, options) => closedAfterwards(await Guest.join(host.port, options))
export const openDesk = async (host) => closedAfterwards(await Desk.open(host.port, host.key))

/** Lets every guest catch up with what the host has sent so far. */
export const settle = (guests) => Promise.all(guests.map((guest) => guest.exchange()))

/** The owner sits first, and each of the others comes from an address of their own. */
export async function lobby(host, game = 'prohis', people = 3) {
  const desk = await openDesk(host)
  await desk.request({ type: 'openTable', game, lan: true })
  const players = []
  for (const [seat, name] of NAMES.slice(0, people).entries()) {
    const player = await join(host, seat === 0 ? { key: host.key } : { from: elsewhere(seat) })
    await player.ask({ type: 'sit', name })
    players.push(player)
  }
  await players[0].ask({ type: 'configure', pace: 'instant' })
  await settle(players)
  return { desk, players, owner: players[0] }
}

/** Only Linux has all of 127.0.0.0/8 as it comes. */
export const HAS_ADDRESSES = process.platform === 'linux'
export const elsewhere = (number) => (HAS_ADDRESSES ? `127.0.0.${number + 1}` : undefined)

export async function started(host, game, people, ...setUp) {
  const table = await lobby(host, game, people)
  await table.owner.exchange(...setUp, { type: 'start' })
  await settle(table.players)
  return table
}

export const SHORT = { type: 'configure', options: { lesson: true } }

const random = randomOf(1)

export function anyMove({ game, view }) {
  return game.bots.random({ seat: view.seat, random }).decide(view)
}

/** Plays at random for those who are awaited, until the condition holds or the game is over. */
export async function playUntil(players, condition = () => false) {
  const [first] = players
  while (!first.view.result && !condition(first.view)) {
    const mover = players.find((player) => player.isAwaited)
    if (mover) await mover.play(anyMove(mover))
    else await nextFrame(players)
    await settle(players)
  }
}

async function nextFrame(players) {
  const [first] = players
  const seen = players.map(({ frames }) => frames.length)
  const talk = first.game.talk?.(first.view)
  const unready = players.filter(({ table }) => !table.players[table.you.seat].ready)
  if (talk !== undefined) for (const player of unready) player.send({ type: 'ready', talk })
  await Promise.race(
    players.map((each, at) => each.until(({ frames }) => frames.length > seen[at])),
  )
}

/** Plays on until several seats are choosing in secret. Deals anew if a game has no such moment. */
export async function playToSecretChoice(players) {
  await playUntil(players, ({ awaited }) => awaited.length > 1)
  if (!players[0].view.result) return
  await players[0].ask({ type: 'start' })
  await settle(players)
  await playToSecretChoice(players)
}

export const notes = ({ log }) => log.filter(({ type }) => type === 'note')
export const names = ({ table }) => table.players.map(({ name }) => name)
