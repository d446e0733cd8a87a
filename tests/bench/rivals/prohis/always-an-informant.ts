import { CONTROLLERS } from '#engine/games/prohis/cards'
import { oneTrick } from './shared/one-trick'

/** Collects Lieutenants, and puts a controller in every convoy while it has one. */
export default oneTrick({
  draws: (cards) => (cards.includes('lieutenant') ? ['lieutenant'] : cards),
  allows: (move, { hand }) =>
    move.type !== 'ship' ||
    CONTROLLERS.some((card) => move.cards.includes(card)) ||
    CONTROLLERS.every((card) => hand[card] === 0),
})
