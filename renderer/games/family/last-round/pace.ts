/** When this device saw a round begin, in milliseconds since the epoch. */
export interface RoundStart {
  round: number
  time: number
}

/** The median length of a round, so that a break or a night's pause does not count. */
export function roundLength(starts: readonly RoundStart[]): number | undefined {
  const lengths = starts
    .flatMap((start, index) => {
      const last = starts[index - 1]
      return last ? (start.time - last.time) / (start.round - last.round) : []
    })
    .sort((a, b) => a - b)
  return lengths[Math.floor((lengths.length - 1) / 2)]
}

/** When round `final` should end. Undefined until a whole round has been timed. */
export function likelyEnd(
  starts: readonly RoundStart[],
  final: number,
  now: number,
): number | undefined {
  const length = roundLength(starts)
  const current = starts.at(-1)
  if (length === undefined || !current) return undefined
  return Math.max(now, current.time + length) + (final - current.round) * length
}
