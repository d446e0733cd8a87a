import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { GAMES } from '#engine/games/index'
import { family } from '#engine/games/family/index'
import { prohis } from '#engine/games/prohis/index'
import { engineSpeed } from './engine'
import { coldStarts, peakMegabytes } from './host'
import { networkSpeed } from './network'
import { runPeer } from './peer'
import { uniformMove } from './uniform'

const { values } = parseArgs({ options: { peer: { type: 'string' } } })
const round = (value) => Number(value.toPrecision(3))

function warmed(game, seats, choose) {
  engineSpeed(game, seats, choose, 1000)
  return engineSpeed(game, seats, choose, 2000)
}

const peer = values.peer && runPeer(values.peer)
const engine = warmed(prohis, 6, uniformMove)
const network = await networkSpeed(5000)

const row = (ours, theirs) =>
  peer
    ? { ours: round(ours), peer: theirs, 'ours ÷ peer': round(ours / theirs) }
    : { ours: round(ours) }
const { flatFile, memoryDelta } = peer?.network ?? {}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n\nSix-seat Prohis`)
console.table({
  'Random moves a second': row(engine.movesPerSecond, peer?.engine.withViewAndChoice),
  'Moves a game': row(engine.movesPerGame, peer?.engine.movesPerGame),
  'Until all six have a move, median ms': row(network.medianMs, flatFile?.medianMs),
  'Until all six have a move, p99 ms': row(network.p99Ms, flatFile?.p99Ms),
  'Bytes a client a move': row(network.bytesPerClientPerMove, memoryDelta?.bytesPerClientPerMove),
  'The same, before padding': row(network.unpaddedBytes, memoryDelta?.bytesPerClientPerMove),
})

const randomMove = (view, random) => family.bots.random({ seat: view.seat, random }).decide(view)
const { pageMs, resumeMs, moves } = await coldStarts()
const rest = {
  'The Family, five seats: random moves a second': warmed(family, 5, randomMove).movesPerSecond,
  [`Resuming a finished 11-round game (${moves} moves), ms`]: resumeMs,
  'From starting the host to a served page, ms': pageMs,
}
if (network.flooded) {
  const { perSecond, medianMs, p99Ms, joinMs } = network.flooded
  Object.assign(rest, {
    'In a flood: handshakes a second': perSecond,
    'In a flood: a move, median ms': medianMs,
    'In a flood: a move, p99 ms': p99Ms,
    'In a flood: joining, ms': joinMs,
  })
}
// Only Linux keeps a process's peak where another can read it.
for (const game of process.platform === 'linux' ? GAMES : []) {
  rest[`Peak memory at a full table of ${game.id}, MB`] = await peakMegabytes(game)
}
console.table(
  Object.fromEntries(Object.entries(rest).map(([name, ours]) => [name, { ours: round(ours) }])),
)
