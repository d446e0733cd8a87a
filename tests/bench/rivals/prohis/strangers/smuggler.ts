import { styled } from '../shared/styled'

/** Ships every illegal good that it can get, pays with the rest, and stops those like itself. */
export default styled({
  wishes: ['illegal', 'lieutenant', 'deck', 'legal'],
  nerve: 1,
  closing: 1.5,
  perSeen: 0.3,
  perCatch: 0.2,
  lateZeal: 0.5,
  resolve: 10,
  pays: 0.5,
  dumps: 1,
  asks: 2,
})
