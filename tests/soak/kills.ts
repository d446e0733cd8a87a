import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { between } from '#engine/core/random'
import { auditAll, catchUp, deal, isOver, until } from './play'
import { tablesFor, TrialHost } from './trial-host'

const MOST_MOVES_BETWEEN = 120

/** Spins, because a timer cannot fall between the steps of one move. */
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

/** Kills the host on the result screens. The same people, seats and scores must come back. */
async function killBetweenGames(trial, players) {
  await catchUp(players)
  const before = players.map(({ table }) => table)
  await trial.kill()
  await trial.start()
  await trial.ask({ type: 'resumeEvening', evening: before[0].id })
  await until(players, () =>
    players.every(({ table, seated }, index) => seated && table !== before[index]),
  )
  await catchUp(players)
  assert.deepEqual(
    players.map(({ table }) => table),
    before,
    'The evening has changed',
  )
  for (const { table } of players) assert.equal(table.players[table.you.seat].night.games, 1)
}

/** Kills the host in play, one time in five again while it starts, and once after each party's games. */
export function kills(game, count, random) {
  return TrialHost.run(async (trial) => {
    const figures = { kills: 0, whileStarting: 0, parties: 0, games: 0, moves: 0, resent: 0 }
    while (figures.kills < count) {
      const tables = await trial.seatParty(game, random, tablesFor(figures.parties++, random))
      const players = tables.flat()
      const played = () => players.reduce((sum, player) => sum + player.acknowledged.size, 0)
      await deal(players)

      while (figures.kills < count) {
        const moment = played() + between(random, 0, MOST_MOVES_BETWEEN)
        await until(players, () => played() >= moment || isOver(players))
        if (isOver(players)) break
        spin(2 * random())
        await trial.kill()
        figures.kills++

        if (random() < 0.2) {
          trial.host.start().catch(() => {})
          await sleep((0.5 + 0.6 * random()) * trial.startMs)
          await trial.kill()
          figures.whileStarting++
        }
        await trial.start()
        await trial.ask({ type: 'resume', save: players[0].match })
      }

      await until(players, () => isOver(players))
      await killBetweenGames(trial, players)
      figures.games += tables.length
      figures.moves += auditAll(trial.host, tables)
      for (const { resent } of players) figures.resent += resent
    }
    return figures
  })
}
