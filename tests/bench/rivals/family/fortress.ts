import { player } from './shared/player'

/**
 * Pays dearly to hold the chair, goes last, hoards, and outbids for the Auditor. It sends him only
 * in the final round, or against a large purse.
 */
export default player({
  stance: ({ round, rounds }) => ({
    reserve: round < rounds - 2 ? Infinity : 0,
    chair: 100,
    auditor: 10,
    audit: round < rounds ? 40 : 1,
  }),
})
