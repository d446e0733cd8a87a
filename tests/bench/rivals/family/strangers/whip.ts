// Wins in the Committee: keeps cash back, follows the chain of Chairmen to its end, buys its name
// and the votes that it lacks, and always keeps its word.
import { playerOf } from '../newcomers/player'

export default playerOf({
  voteWorth: 0.05,
  spite: 0.65,
  danger: 1.1,
  daunting: 0.68,
  peaceWorth: 0.2,
  warChest: 7,
  auditorBid: 0.65,
  rivalSpending: 0.08,
  haziness: 4,
  chairWorth: 0.15,
  cashWorth: 1.7,
  lyingRounds: 0,
  generosity: 0.45,
  sells: false,
  buys: ['voteFor', 'voteAgainst', 'name', 'noAudit', 'peace'],
})
