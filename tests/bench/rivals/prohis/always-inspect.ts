import { oneTrick } from './shared/one-trick'

/** Throws at every convoy while it has a controller, and takes no bribe. */
export default oneTrick({
  allows: (move) => move.type !== 'wave',
  insists: ({ prompt }) => (prompt.kind === 'answer' ? { type: 'inspect' } : undefined),
})
