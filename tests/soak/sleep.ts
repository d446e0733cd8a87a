import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { audit, deal, isOver, until } from './play'
import { TrialHost } from './trial-host'

const MOVES_BEFORE = 20
/** As long as a page waits for a socket to open. */
const GIVE_UP_SECONDS = 4

/** Stops the host's process in mid-move, while its players keep dialling and giving up. */
export function hostSleeps(game, seconds, random) {
  return TrialHost.run(async (trial) => {
    const players = await trial.seat(game, random)
    const played = () => players.reduce((sum, player) => sum + player.acknowledged.size, 0)
    await deal(players)
    await until(players, () => played() >= MOVES_BEFORE)

    let givenUp = 0
    trial.host.process.kill('SIGSTOP')
    for (let left = seconds; left > 0; left -= GIVE_UP_SECONDS) {
      for (const { link } of players) link.terminate()
      givenUp += players.length
      await sleep(1000 * Math.min(left, GIVE_UP_SECONDS))
    }
    trial.host.process.kill('SIGCONT')

    await until(players, () => isOver(players))
    assert(!players[0].table.players.some(({ away, bot }) => away || bot), 'A seat has been lost')
    return { asleep: seconds, givenUp, moves: audit(trial.host, players).moves }
  })
}
