import { Command } from 'commander'
import { at } from '#engine/core/at'
import { winners, type Typed } from '#engine/core/game'
import { tidy } from '#engine/protocol/text'
import { codeOf } from '../problem'
import { readGame } from '../saves/game-file'
import type { History } from '../saves/history'

export function replayCommand(): Command {
  return new Command('replay')
    .description('Play a saved game through the rules, and print it.')
    .argument('<FILE>', 'a saved game')
    .option('--json', 'print only { game, moves, finished, scores }')
    .action((file: string, { json }: { json?: boolean }) => {
      const history = read(file)
      console.log(json ? JSON.stringify(summary(history)) : account(history).map(tidy).join('\n'))
    })
}

function read(file: string): History {
  try {
    return readGame(file)
  } catch (error) {
    const causes: Record<string, string> = {
      ENOENT: 'There is no such file.',
      EISDIR: 'It is a folder.',
    }
    const cause = causes[codeOf(error) ?? ''] ?? (error as Error).message
    throw new Error(`${file}: ${cause}`, { cause: error })
  }
}

/** An unfinished game's scores would tell of hidden cards, so it has none. */
function summary({ game, moves, match }: History): object {
  const { result } = match
  return { game: game.id, moves: moves.length, finished: !!result, scores: result?.scores ?? null }
}

function account({ game, header, holders, match, moves }: History): string[] {
  const { result } = match
  const lines = [
    `${game.id}, ${moves.length} moves`,
    // As dealt. The notes among the events say who took a seat over.
    ...header.seats.map(({ name }, seat) => `Seat ${seat}: ${name}`),
    '',
    ...match.report(result ? 'open' : 'spectator').events.map(describe),
    '',
  ]
  if (!result) return [...lines, 'The game is unfinished, so this is what a spectator saw.']
  const scores = holders.map(({ name }, seat) => {
    return `${name}: ${at(result.scores, seat)}${winners(result).includes(seat) ? ', wins' : ''}`
  })
  return [...lines, ...scores]
}

function describe({ type, ...facts }: Typed): string {
  const said = Object.entries(facts).filter(([, value]) => value !== null)
  const words = said.map(([key, value]) => `${key}=${JSON.stringify(value).replaceAll('"', '')}`)
  return [type, ...words].join(' ')
}
