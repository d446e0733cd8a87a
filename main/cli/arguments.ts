import { InvalidArgumentError } from 'commander'
import type { Game } from '#engine/core/game'
import { findGame, GAMES } from '#engine/games/index'

export const GAME_IDS = GAMES.map(({ id }) => id).join(', ')

export function gameArgument(typed: string): Game {
  const game = findGame(typed.trim().toLowerCase())
  if (!game) throw new InvalidArgumentError(`The games are ${GAME_IDS}.`)
  return game
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (typed: string) => number {
  const bounds = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`
  return (typed) => {
    const number = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN
    if (number >= min && number <= max) return number
    throw new InvalidArgumentError(`It must be a whole number ${bounds}.`)
  }
}
