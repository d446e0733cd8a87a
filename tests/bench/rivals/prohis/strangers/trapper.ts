// Hoards controllers and baits the table with clean convoys to win more. It seldom pays a bribe.
import { playerOf } from '../newcomers/player'

export default playerOf({
  illegalInHand: 1.2,
  legalInHand: 0.95,
  controllerInHand: 5.5,
  turnCost: 7,
  stopCost: 0.5,
  smuggling: 0.6,
  watchfulness: 0.9,
  shrewdness: 0.1,
  bribery: 0.25,
  spite: 0.55,
})
