import { illegalIn, oneTrick } from './shared/one-trick'

/** Keeps clear of illegal goods, blind draws included, and ships none unless it has to. */
export default oneTrick({
  draws: (cards) => cards.filter((card) => card !== 'illegal' && card !== 'deck'),
  allows: (move) => move.type !== 'ship' || illegalIn(move.cards) === 0,
})
