import { player } from '../shared/player'

/**
 * Trusts only the map. It takes the most income that it can hold, cuts the leader off from their
 * Rackets, launders all that it may, and never deals.
 */
export default player({})
