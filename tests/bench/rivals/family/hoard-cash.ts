import { player } from './shared/player'

/** Launders only what it must until the last three rounds, and so can outspend anyone in a vote. */
export default player({
  stance: ({ round, rounds }) => ({ reserve: round < rounds - 2 ? Infinity : 0 }),
})
