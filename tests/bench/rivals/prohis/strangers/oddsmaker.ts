// Stops every convoy that the odds favour, and smuggles when its open draws make it look honest.
import { playerOf } from '../newcomers/player'

export default playerOf({
  illegalInHand: 1,
  legalInHand: 1,
  controllerInHand: 3.5,
  turnCost: 6,
  stopCost: 0,
  smuggling: 0.8,
  watchfulness: 0.5,
  shrewdness: 0.25,
  bribery: 0.55,
  spite: 0.5,
})
