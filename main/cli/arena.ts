import { Presets, SingleBar } from 'cli-progress'
import { Command } from 'commander'
import { LEVELS } from '../../engine/core/bot'
import { findGame, GAMES } from '../../engine/games'
import { writeGame } from '../saves/game-file'
import { findEntrant } from './arena-bots'
import { percentage, runContest, type Contest, type Outcome } from './arena-games'

interface Flags {
  game: string
  seats: string[]
  games: string
  seed: string
  save?: string
  json?: boolean
}

const GAME_IDS = GAMES.map(({ id }) => id).join(', ')

export function arenaCommand(): Command {
  return new Command('arena')
    .description('play bots against each other, rotating the seats over each deal')
    .requiredOption('--game <game>', `one of: ${GAME_IDS}`)
    .requiredOption(
      '--seats <bots...>',
      `a bot for each seat, with commas between: ${LEVELS.join(', ')}, or the path of a module`,
    )
    .requiredOption('--games <count>', 'how many games to play')
    .option('--seed <text>', 'the same seed gives the same games', '1')
    .option('--save <folder>', 'keep every game there, for `backroom replay`')
    .option('--json', 'print the result as JSON')
    .action(arena)
}

async function arena(flags: Flags): Promise<void> {
  const contest = await contestOf(flags)
  // Line wrap is left alone, because Ctrl-C would leave it switched off.
  const bar = new SingleBar({ clearOnComplete: true, linewrap: true }, Presets.shades_classic)
  bar.start(contest.games, 0)
  let outcome: Outcome
  try {
    outcome = runContest(contest, ({ deal, names, moves }) => {
      if (flags.save) writeGame(flags.save, { game: contest.game, deal, names, moves })
      bar.increment()
    })
  } finally {
    bar.stop()
  }
  console.log(flags.json ? JSON.stringify(outcome) : inWords(outcome))
}

export async function contestOf(flags: Flags): Promise<Contest> {
  const game = findGame(flags.game.trim().toLowerCase())
  if (!game) throw new Error(`There is no game "${flags.game}". The games are: ${GAME_IDS}`)

  const games = Number(flags.games)
  if (!Number.isSafeInteger(games) || games < 1) {
    throw new Error(`--games must be a whole number from 1 up, not "${flags.games}"`)
  }

  // The shell splits "easy, hard" into two words.
  const names = flags.seats
    .flatMap((word) => word.split(','))
    .map((name) => name.trim())
    .filter(Boolean)
  const entrants = await Promise.all(names.map((name) => findEntrant(game, name)))
  const { min, max } = game.seats
  if (names.length < min || names.length > max) {
    throw new Error(`${game.id} takes ${min} to ${max} players, but --seats names ${names.length}`)
  }
  return { game, entrants, games, seed: flags.seed.trim() }
}

function inWords({ games, moves, seconds, players }: Outcome): string {
  const width = Math.max(...players.map(({ bot }) => bot.length))
  const rows = players.map(({ bot, winShare, low, high }) => {
    const range = `${percentage(low)} to ${percentage(high)}`
    return `${bot.padEnd(width)}  ${percentage(winShare).padStart(6)}  ${range}`
  })
  const heading = `${'Bot'.padEnd(width)}    Wins  95% interval`
  return [heading, ...rows, `Games: ${games}, moves: ${moves}, ${seconds.toFixed(1)} s`].join('\n')
}
