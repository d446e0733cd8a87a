import { HOARDING, oneTrick } from './shared/one-trick'

/** Sits on its cash, and so can outspend anyone in a vote. */
export default oneTrick({ weights: HOARDING })
