import { setTimeout as sleep } from 'node:timers/promises'
import { between } from '#engine/core/random'
import { audit, deal, isOver, until } from './party'
import { Venue } from './venue'

const MOST_MOVES_BETWEEN = 120

/** Spins, because a timer cannot fall between the steps of one move. */
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

/** Kills the host in play, and one time in five again while it starts. */
export function kills(game, count, random) {
  return Venue.hold(async (venue) => {
    const figures = { kills: 0, whileStarting: 0, games: 0, moves: 0, resent: 0 }
    while (figures.kills < count) {
      const players = await venue.seat(game, random)
      const played = () => players.reduce((sum, player) => sum + player.acknowledged.size, 0)
      await deal(players)

      while (figures.kills < count) {
        const moment = played() + between(random, 0, MOST_MOVES_BETWEEN)
        await until(players, () => played() >= moment || isOver(players))
        if (isOver(players)) break
        spin(2 * random())
        await venue.kill()
        figures.kills++

        if (random() < 0.2) {
          venue.host.start().catch(() => {})
          await sleep((0.5 + 0.6 * random()) * venue.startMs)
          await venue.kill()
          figures.whileStarting++
        }
        await venue.start()
        await venue.ask({ type: 'resume', save: players[0].match })
      }

      await until(players, () => isOver(players))
      figures.games++
      figures.moves += audit(venue.host, players).moves
      for (const { resent } of players) figures.resent += resent
    }
    return figures
  })
}
