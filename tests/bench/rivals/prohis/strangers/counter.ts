import { styled } from '../shared/styled'

/** Counts cards: stops what cannot all be legal, and smuggles as the controllers run out. */
export default styled({
  wishes: ['lieutenant', 'deck', 'illegal', 'legal'],
  nerve: 1.25,
  most: 2,
  fear: 0.1,
  shyness: 0.2,
  batch: 3,
  hoard: 7,
  closing: 1.25,
  zeal: -0.2,
  perSeen: 0.05,
  perUnknown: 0.26,
  perCatch: 0.08,
  lateZeal: 0.5,
  resolve: 10,
  pays: 0.9,
  opens: 0,
  asks: 2.5,
  haggles: 0,
})
