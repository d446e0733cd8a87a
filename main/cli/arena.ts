import { Presets, SingleBar } from 'cli-progress'
import { Command } from 'commander'
import { LEVELS } from '#engine/core/bot'
import type { Game } from '#engine/core/game'
import { writeGame } from '../saves/game-file'
import { findEntrant } from './arena-bots'
import { percentage, runContest } from './arena-games'
import type { Contest, Outcome, PlayedGame } from './arena-games'
import { parseOptions } from './game-options'
import { GAME_IDS, gameArgument, wholeNumber } from './arguments'

interface Flags {
  game: Game
  seats: string[]
  games: number
  seed: string
  option?: string[]
  save?: string
  json?: boolean
}

export function arenaCommand(): Command {
  return new Command('arena')
    .description('Play bots against each other, rotating the seats over each deal.')
    .requiredOption('--game <GAME>', `one of: ${GAME_IDS}`, gameArgument)
    .requiredOption(
      '--seats <BOT...>',
      `a bot for each seat, with commas between: ${LEVELS.join(', ')}, or the path of a module`,
    )
    .requiredOption('--games <N>', 'how many games to play', wholeNumber(1))
    .option('--seed <S>', 'any text: the same seed gives the same games', '1')
    .option(
      '--option <NAME=VALUE...>',
      "one of the game's options, such as rounds=6 or a house rule",
    )
    .option('--save <DIR>', 'keep every game there, for `backroom replay`')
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
    outcome = runContest(contest, (played) => {
      if (flags.save) save(flags.save, contest.game, played)
      bar.increment()
    })
  } finally {
    bar.stop()
  }
  console.log(flags.json ? JSON.stringify(outcome) : inWords(outcome))
}

function save(folder: string, game: Game, { deal, names, moves }: PlayedGame): void {
  try {
    writeGame(folder, { game, deal, names, moves })
  } catch (cause) {
    throw new Error(`Games cannot be saved in ${folder}: ${(cause as Error).message}`, { cause })
  }
}

export async function contestOf({ game, games, seats, seed, option }: Flags): Promise<Contest> {
  // The shell splits "easy, hard" into two words.
  const names = seats
    .flatMap((word) => word.split(','))
    .map((name) => name.trim())
    .filter(Boolean)
  const entrants = await Promise.all(names.map((name) => findEntrant(game, name)))
  const { min, max } = game.seats
  if (names.length < min || names.length > max) {
    throw new Error(`${game.id} takes ${min} to ${max} players, but --seats names ${names.length}`)
  }
  return { game, entrants, games, seed: seed.trim(), options: parseOptions(game, option ?? []) }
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
