import { EVEN_TEMPER } from '#engine/core/bot'
import { everySeat } from '#engine/core/game'
import { seededRandom } from '#engine/core/random'

export const seedOf = (number) => number.toString(16).padStart(64, '0')

/** Apart from the game's stream of the same number. */
export const randomOf = (number) => seededRandom('b' + seedOf(number).slice(1))

export const botsOf = (game, seats, number, level = 'random') =>
  everySeat(seats).map((seat) =>
    game.bots[level]({
      seat,
      seats,
      random: randomOf(number * 8 + seat),
      temperament: EVEN_TEMPER,
    }),
  )

export const tableSizes = (game) => everySeat(game.seats.max + 1).slice(game.seats.min)

export const throughJson = (value) => JSON.parse(JSON.stringify(value))
