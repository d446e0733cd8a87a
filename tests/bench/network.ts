import assert from 'node:assert/strict'
import { randomOf } from '../engine/seeded'
import { Desk, Guest } from '../main/client'
import { HostProcess, ROOMY } from '../main/host-process'
import { uniformMove } from './uniform'

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]

export async function seatedTable(host, desk, game, people, ...setUp) {
  await desk.request({ type: 'openTable', game, lan: false })
  const players = []
  for (let seat = 0; seat < people; seat++) {
    const player = await Guest.join(host.port, { key: seat === 0 ? host.key : undefined })
    await player.ask({ type: 'sit', name: `Seat ${seat}` })
    players.push(player)
  }
  await players[0].exchange(...setUp, { type: 'start' })
  await Promise.all(players.map((player) => player.exchange()))
  return players
}

async function playTable(players, deadline, random, tally) {
  let arrived
  for (const player of players) {
    player.ws.on('message', (data) => {
      tally.bytes += data.length
      if (player.frames.at(-1).type === 'step') arrived()
    })
  }
  while (!players[0].view.result && performance.now() < deadline) {
    const mover = players[players[0].view.awaited[0]]
    const message = mover.envelope(uniformMove(mover.view, random))
    let waiting = players.length
    const all = new Promise((resolve) => (arrived = () => --waiting || resolve(performance.now())))
    const sent = performance.now()
    mover.send(message)
    tally.times.push((await all) - sent)
    assert.equal(mover.lastMove, message.id)
  }
  for (const player of players) player.ws.removeAllListeners('message')
  await Promise.all(players.map((player) => player.close()))
}

/** Six sockets to the built host, one move in flight, each synced to disk before it is told. */
export async function networkSpeed(ms) {
  const host = await HostProcess.start({ limits: ROOMY })
  const desk = await Desk.open(host.port, host.key)
  const random = randomOf(1)
  const run = async (duration) => {
    const tally = { times: [], bytes: 0 }
    const deadline = performance.now() + duration
    while (performance.now() < deadline) {
      await playTable(await seatedTable(host, desk, 'prohis', 6), deadline, random, tally)
    }
    return tally
  }
  try {
    await run(1000)
    const { times, bytes } = await run(ms)
    return {
      medianMs: quantile(times, 0.5),
      p99Ms: quantile(times, 0.99),
      bytesPerClientPerMove: bytes / times.length / 6,
    }
  } finally {
    await host.dispose()
  }
}
