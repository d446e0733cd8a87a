import { closing, illegalIn, oneTrick } from './shared/one-trick'

/** Takes every illegal good while there is time to ship it, and loads all that fit. */
export default oneTrick({
  draws: (cards, view) => (cards.includes('illegal') && !closing(view) ? ['illegal'] : cards),
  allows: (move, { hand }) =>
    move.type !== 'ship' ||
    (hand.illegal > 0 && illegalIn(move.cards) === Math.min(4, hand.illegal)),
})
