import { createHash } from 'node:crypto'
import { at } from '#engine/core/at'
import { EVEN_TEMPER } from '#engine/core/bot'
import { everySeat, winners, type BaseOptions, type Game } from '#engine/core/game'
import { Match, type MatchSetup } from '#engine/core/match'
import { playOut, type SeatMove } from '#engine/core/playout'
import { seededRandom } from '#engine/core/random'
import type { Seed } from '#engine/core/stream'
import type { Entrant } from './arena-bots'

export interface Contest {
  game: Game
  entrants: Entrant[]
  /** The usual game, if there are none. */
  options?: BaseOptions
  games: number
  /** Any text. The same one gives the same games. */
  seed: string
}

export interface PlayedGame {
  deal: MatchSetup
  /** By seat. */
  names: string[]
  moves: SeatMove[]
  /** By entrant: their part of the win. */
  wins: number[]
}

export interface Standing {
  bot: string
  winShare: number
  low: number
  high: number
}

export interface Outcome {
  games: number
  moves: number
  seconds: number
  players: Standing[]
}

function seedFrom(...parts: (string | number)[]): Seed {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex')
}

/** Each deal is played once from every seat, so that the luck of the cards evens out. */
function playGame(contest: Contest, number: number): PlayedGame {
  const { game, entrants, seed, options = game.schemas.options.parse({}) } = contest
  const seats = entrants.length
  const deal = { seats, options, seed: seedFrom(seed, 'deal', Math.floor(number / seats)) }
  const seated = everySeat(seats).map((seat) => (seat + number) % seats)
  const names = seated.map((entrant) => at(entrants, entrant).name)
  try {
    const bots = seated.map((entrant, seat) => {
      const random = seededRandom(seedFrom(seed, 'bot', number, seat))
      return at(entrants, entrant).make({ seat, seats, random, temperament: { ...EVEN_TEMPER } })
    })
    const { moves, result } = playOut(new Match(game, deal), bots)
    const first = winners(result).map((seat) => seated[seat])
    const wins = entrants.map((_, entrant) => (first.includes(entrant) ? 1 / first.length : 0))
    return { deal, names, moves, wins }
  } catch (cause) {
    const table = names.map((name, seat) => `${seat} ${name}`).join(', ')
    const why = cause instanceof Error ? cause.message : cause
    throw new Error(`Game ${number + 1} (seats: ${table}) stopped. ${why}`, { cause })
  }
}

/** Wilson's 95% interval, which stays honest for few games and for shares near 0 or 1. */
export function interval(share: number, games: number): { low: number; high: number } {
  const z = 1.96
  const pull = (z * z) / games
  const centre = (share + pull / 2) / (1 + pull)
  const radius = (z * Math.sqrt((share * (1 - share) + pull / 4) / games)) / (1 + pull)
  // Rounding may push a bound a hair past the share, or out of range.
  return {
    low: Math.max(0, Math.min(share, centre - radius)),
    high: Math.min(1, Math.max(share, centre + radius)),
  }
}

export function runContest(contest: Contest, afterGame?: (played: PlayedGame) => void): Outcome {
  const { entrants, games } = contest
  const started = performance.now()
  let wins = entrants.map(() => 0)
  let moves = 0
  for (let number = 0; number < games; number++) {
    const played = playGame(contest, number)
    wins = wins.map((sum, entrant) => sum + at(played.wins, entrant))
    moves += played.moves.length
    afterGame?.(played)
  }
  const players = entrants.map(({ name }, entrant) => {
    const winShare = at(wins, entrant) / games
    return { bot: name, winShare, ...interval(winShare, games) }
  })
  return { games, moves, seconds: (performance.now() - started) / 1000, players }
}

export function percentage(share: number): string {
  return `${(100 * share).toFixed(1)}%`
}
