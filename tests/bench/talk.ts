// Counts the lines that one person hears in a game against three normal bots.
import { GAMES } from '#engine/games/index'
import { talkOf } from '../main/table/talking-table'

const GAMES_EACH = 10

for (const game of GAMES) {
  const played = []
  for (let number = 1; number <= GAMES_EACH; number++) {
    played.push(await talkOf(game, 'normal', number))
  }
  const mean = (of) => (played.reduce((sum, one) => sum + of(one), 0) / GAMES_EACH).toFixed(0)
  const count = (kind) => mean(({ said }) => said.filter(({ words }) => kind in words).length)
  const minutes = mean(({ ms }) => ms / 60_000)
  console.log(
    `${game.id}: ${count('cue')} remarks and ${count('reason')} reasons in ${minutes} min`,
  )
}
