import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { audit, deal, isOver, until } from './party'
import { Venue } from './venue'

const MOVES_BEFORE = 20
/** As long as a page waits for a socket to open. */
const GIVE_UP_SECONDS = 4

/** Stops the host's process in mid-move, while its players keep dialling and giving up. */
export function hostSleeps(game, seconds, random) {
  return Venue.hold(async (venue) => {
    const players = await venue.seat(game, random)
    const played = () => players.reduce((sum, player) => sum + player.acknowledged.size, 0)
    await deal(players)
    await until(players, () => played() >= MOVES_BEFORE)

    let givenUp = 0
    venue.host.process.kill('SIGSTOP')
    for (let left = seconds; left > 0; left -= GIVE_UP_SECONDS) {
      for (const { socket } of players) socket.terminate()
      givenUp += players.length
      await sleep(1000 * Math.min(left, GIVE_UP_SECONDS))
    }
    venue.host.process.kill('SIGCONT')

    await until(players, () => isOver(players))
    assert(!players[0].table.players.some(({ away, bot }) => away || bot), 'A seat has been lost')
    return { asleep: seconds, givenUp, moves: audit(venue.host, players).moves }
  })
}
