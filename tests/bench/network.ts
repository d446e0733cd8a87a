import assert from 'node:assert/strict'
import { randomOf } from '../engine/seeded'
import { Desk, Guest } from '../main/client'
import { HostProcess, ROOMY } from '../main/host-process'
import { floodWithHandshakes } from './flood'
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
    player.ws.on('message', (frame) => (tally.bytes += frame.length))
    player.link.on('message', (text) => {
      tally.unpadded += text.length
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
    const tally = { times: [], bytes: 0, unpadded: 0 }
    const deadline = performance.now() + duration
    while (performance.now() < deadline) {
      await playTable(await seatedTable(host, desk, 'prohis', 6), deadline, random, tally)
    }
    return tally
  }
  try {
    await run(1000)
    const { times, bytes, unpadded } = await run(ms)
    const flooded = process.platform === 'linux' ? await underFlood(host, run, ms) : undefined
    return {
      medianMs: quantile(times, 0.5),
      p99Ms: quantile(times, 0.99),
      bytesPerClientPerMove: bytes / times.length / 6,
      unpaddedBytes: unpadded / times.length / 6,
      flooded,
    }
  } finally {
    await host.dispose()
  }
}

/** Only Linux has the loopback addresses for it. The limit on handshakes is lifted. */
async function underFlood(host, run, ms) {
  const began = performance.now()
  const stop = floodWithHandshakes(host.port, began + 2 * ms)
  const { times } = await run(ms)
  const joinBegan = performance.now()
  await (await Guest.join(host.port)).close()
  const joinMs = performance.now() - joinBegan
  const perSecond = (1000 * (await stop())) / (performance.now() - began)
  return { medianMs: quantile(times, 0.5), p99Ms: quantile(times, 0.99), joinMs, perSecond }
}
