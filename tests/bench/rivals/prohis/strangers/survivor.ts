import { styled } from '../shared/styled'

/** The fittest style of training's fourth stage: one illegal good at a time, behind an informant. */
export default styled({
  wishes: ['lieutenant', 'illegal', 'legal'],
  nerve: 1.01,
  most: 1,
  informants: 1,
  shyness: 0.2,
  batch: 2,
  hoard: 7,
  closing: 2.32,
  zeal: -0.26,
  perCard: 0.05,
  perSeen: 0.19,
  perUnknown: 0.22,
  perCatch: 0.27,
  lateZeal: 0.39,
  resolve: 10,
  thrifty: 1,
  pays: 0.3,
  opens: 0,
  dumps: 1,
  bluffs: 0.3,
  asks: 3,
})
