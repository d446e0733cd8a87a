import { EVEN_TEMPER } from '#engine/core/bot'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { prohis } from '#engine/games/prohis/index'
import { styled } from '#tests/bench/rivals/prohis/shared/styled'
import { randomOf, seedOf } from '#tests/engine/seeded'

export const LEVELS = ['easy', 'normal', 'hard']
export const { bots } = prohis

const VALUES = { legal: 1, illegal: 4, lieutenant: 3, captain: 4, inspector: 5 }
export const valueOf = (cards) => cards.reduce((sum, card) => sum + VALUES[card], 0)
export const share = (items, holds) => items.filter(holds).length / items.length

/** Draws blind, ships what comes, and leaves others alone, unless `style` says otherwise. */
export const rival = (style) =>
  styled({
    ...{ wishes: ['deck', 'legal'], nerve: 1, most: 4, informants: 0, pays: 0, asks: 25 },
    ...{ zeal: 0, perCard: 0, perSeen: 0, perCatch: 0, ...style },
  })

/** A bot that answers some prompts in another way. */
export const except = (make, answers) => (setup) => {
  const bot = make(setup)
  return { ...bot, decide: (view) => answers[view.prompt.kind]?.(view) ?? bot.decide(view) }
}

/** Seats a bot at 0 among rivals. Returns all that it was asked, knew by then, and answered. */
export function decisions(make, among, options = {}) {
  const { games = 10, seats = 4, temperament = EVEN_TEMPER, lesson = false } = options
  const made = []
  for (let game = 0; game < games; game++) {
    const match = new Match(prohis, { seats, options: { lesson }, seed: seedOf(game) })
    const [bot, ...rivals] = [make, ...Array(seats - 1).fill(among)].map((maker, seat) =>
      maker({ seat, seats, temperament, random: randomOf(8 * game + seat) }),
    )
    const events = []
    const watched = {
      observe(event) {
        events.push(event)
        bot.observe?.(event)
      },
      decide(view) {
        const move = bot.decide(view)
        const said = bot.explain?.(move, view)
        made.push({ game, view, move, said, kind: view.prompt.kind, events: [...events] })
        return move
      },
    }
    playOut(match, [watched, ...rivals])
  }
  return made
}

export const early = ({ view }) => view.deck > 3 * view.handSizes.length
export const armed = ({ kind, view }) => kind === 'checkpoint' && view.prompt.controllers.length > 0
export const throws = ({ move }) => move.type === 'throw'
export const ships = ({ move }) => move.type === 'ship'
export const smuggles = ({ move }) => move.cards.includes('illegal')

/** Opens with one card, and hands over the whole warehouse once a price is named. */
export function payUp({ warehouse, convoy }) {
  const cards = Object.entries(warehouse).flatMap(([card, held]) => Array(held).fill(card))
  if (cards.length === 0) return undefined
  return { type: 'offer', hand: [], warehouse: convoy.stop.price ? cards : cards.slice(0, 1) }
}
