import { styled } from '../shared/styled'

/** Takes every illegal good, ships it behind an informant, and would rather deal than inspect. */
export default styled({
  wishes: ['illegal', 'lieutenant', 'deck', 'legal'],
  nerve: 0.9,
  most: 3,
  informants: 1,
  zeal: 0.2,
  perCard: 0.1,
  perSeen: 0.1,
  perCatch: 0,
  pays: 0.7,
  asks: 1,
})
