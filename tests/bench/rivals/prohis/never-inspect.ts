import { oneTrick } from './shared/one-trick'

/** Waves every convoy through, so it never loses a controller. */
export default oneTrick({ allows: (move) => move.type !== 'throw' })
