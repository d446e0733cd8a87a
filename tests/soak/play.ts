import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { Match } from '#engine/core/match'

/** With no frame to anyone for this long, the game hangs. */
export const TIMEOUT_MS = 60_000

/** Resolves when the condition holds, and fails on any player's fault or on a hang. */
export function until(players, condition) {
  return new Promise((resolve, reject) => {
    const hang = setTimeout(() => end(new Error(`Nothing happens: ${condition}`)), TIMEOUT_MS)
    function end(fault) {
      clearTimeout(hang)
      for (const player of players) player.off('frame', check)
      if (fault) reject(fault)
      else resolve()
    }
    function check() {
      hang.refresh()
      const fault = players.find((player) => player.fault)?.fault
      if (fault || condition()) end(fault)
    }
    for (const player of players) player.on('frame', check)
    check()
  })
}

/** Seats the players in their order. At the first table, the first runs the party. */
export async function sitDown(players, table = 1) {
  for (const [seat, player] of players.entries()) {
    await until(players, () => player.table)
    player.send({
      type: 'sit',
      name: table === 1 ? `Player ${seat}` : `Player ${table}.${seat}`,
      table,
    })
    await until(players, () => player.table.you.seat === seat)
  }
}

/** Starts a game at every table. */
export async function deal(players) {
  const last = players.map(({ match }) => match)
  players[0].send({ type: 'startAll' })
  await until(players, () => players.every(({ match }, index) => match !== last[index]))
}

/** Resolves once all have had what the host had for them. */
export async function catchUp(players) {
  const before = players.map(({ pongs }) => pongs)
  for (const player of players) player.send({ type: 'ping' })
  await until(players, () => players.every(({ pongs }, index) => pongs > before[index]))
}

/** One move, by players who are not `playing` by themselves. */
export async function step(players) {
  const mover = players.find(({ view }) => view.awaited.includes(view.seat))
  mover.play(mover.bot.decide(mover.view))
  await until(players, () => !mover.pending)
  await catchUp(players)
}

export const isOver = (players) =>
  players.every(({ seated, view, pending }) => seated && view.result && !pending)

/** A save as plain JSON Lines, read with none of the host's code. */
export function readSave(host, match) {
  const lines = readFileSync(host.savePath(match), 'utf8').trimEnd().split('\n')
  const [header, ...entries] = lines.map((line) => JSON.parse(line))
  return { header, moves: entries.filter((entry) => entry.move) }
}

/** Holds a finished game's save against what its players were told, and returns its replay. */
export function audit(host, players) {
  const [{ game, match: id }] = players
  const { header, moves } = readSave(host, id)
  const { options, seed, seats } = header
  const match = new Match(game, { seats: seats.length, options, seed })
  for (const { seat, move } of moves) assert.equal(match.play(seat, move), undefined)
  assert(match.result, `Game ${id} has not finished`)

  for (const { view, log, acknowledged } of players) {
    const saved = moves.filter(({ seat }) => seat === view.seat).map(({ id, move }) => [id, move])
    assert.deepEqual(saved, [...acknowledged], `Game ${id}: saved and acknowledged moves differ`)
    assert.deepEqual({ view, events: log }, match.report(view.seat), `Game ${id}: out of step`)
  }
  return { match, moves: moves.length }
}

/** Audits the finished game of each of a party's tables, and returns how many moves they had. */
export function auditAll(host, tables) {
  return tables.reduce((sum, players) => sum + audit(host, players).moves, 0)
}
