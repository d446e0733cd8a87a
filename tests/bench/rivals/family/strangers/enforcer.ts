// Wins on the map: cuts the leader off from its bases, audits it, sells protection to the others,
// and spends its good name in the last two rounds.
import { playerOf } from '../newcomers/player'

export default playerOf({
  voteWorth: 0.02,
  spite: 0.9,
  danger: 1,
  daunting: 0.68,
  peaceWorth: 0.22,
  warChest: 5,
  auditorBid: 0.7,
  rivalSpending: 0.08,
  haziness: 4,
  chairWorth: 0.15,
  cashWorth: 2.2,
  lyingRounds: 2,
  generosity: 0.4,
  sells: true,
  buys: ['voteFor', 'voteAgainst', 'name', 'noAudit', 'peace'],
})
