import { EVEN_TEMPER } from '#engine/core/bot'
import { Match } from '#engine/core/match'
import { family } from '#engine/games/family/index'
import { randomOf, seedOf } from '#tests/engine/seeded'

export const LEVELS = ['easy', 'normal', 'hard']

export function botAt(level, seat, seats = 3, temperament = {}, number = 0) {
  const setup = { seat, seats, random: randomOf(8 * number + seat) }
  return family.bots[level]({ ...setup, temperament: { ...EVEN_TEMPER, ...temperament } })
}

export function matchOf(seats, number, options = { rounds: 6 }) {
  const deal = { seats, options: family.schemas.options.parse(options), seed: seedOf(number) }
  return new Match(family, deal)
}

/** A bot that sits down at a laid-out position, remembering only these events of the past. */
export function seated(level, game, seat, { past = [], temperament } = {}) {
  const { round, cash } = game.view()
  const bot = botAt(level, seat, cash.length, temperament)
  for (const event of [...past, { type: 'roundBegan', round }]) bot.observe(event)
  return bot
}

/** Plays a bot's whole turn, and returns its moves. */
export function playTurn(game, bot, seat) {
  const moves = []
  while (moves.at(-1)?.type !== 'endTurn') {
    const { type, ...fields } = bot.decide(game.view(seat))
    game.play(seat, type, fields)
    moves.push({ type, ...fields })
  }
  return moves
}

/** Offers a deal to the bot, and returns its answer. The offer is left open. */
export function answerTo(game, bot, from, terms) {
  game.play(from, 'offer', terms)
  return bot.deal(game.view(terms.payer === from ? terms.promiser : terms.payer))
}
