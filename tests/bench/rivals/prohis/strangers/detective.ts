import { styled } from '../shared/styled'

/** Smuggles a little, and stops only those whom it saw take illegal goods or caught before. */
export default styled({
  wishes: ['lieutenant', 'deck', 'legal', 'illegal'],
  nerve: 0.5,
  most: 2,
  informants: 1,
  zeal: 0,
  perCard: 0.05,
  perSeen: 0.4,
  perCatch: 0.2,
  pays: 0.5,
  asks: 2.5,
})
