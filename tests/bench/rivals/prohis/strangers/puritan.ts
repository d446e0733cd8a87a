import { styled } from '../shared/styled'

/** Ships legal goods until the last round, stops most convoys, and neither pays nor is bought. */
export default styled({
  wishes: ['lieutenant', 'legal'],
  nerve: 0,
  most: 1,
  informants: 0,
  zeal: 0.5,
  perCard: 0.1,
  perSeen: 0.2,
  perCatch: 0.2,
  pays: 0,
  asks: 25,
})
