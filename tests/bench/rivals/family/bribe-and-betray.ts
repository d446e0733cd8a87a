import { lateLiar } from './late-liar'
import { player } from './shared/player'

/** Takes every bribe and touts its promises from the first round on, and heeds none. */
export default lateLiar(player({}), { votePrice: 0, promisePrice: 4, lyingRounds: Infinity })
