/** Up to six round numbers from `low` to `high`. */
export function ticksFor(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 5)
  const magnitude = 10 ** Math.floor(Math.log10(rough))
  const step = magnitude * ([1, 2, 5].find((size) => size * magnitude >= rough) ?? 10)
  const first = Math.ceil(low / step)
  const count = Math.floor(high / step) - first
  return Array.from({ length: count + 1 }, (_, index) => (first + index) * step)
}

/** Moves labels between 0 and 100 as little as keeps them `gap` apart and in their order. */
export function spreadOut(wanted: readonly number[], gap: number): number[] {
  const labels = wanted.map((place, index) => ({ place, index })).sort((a, b) => a.place - b.place)
  let floor = 0
  for (const label of labels) floor = (label.place = Math.max(label.place, floor)) + gap
  let ceiling = 100
  for (const label of labels.reverse())
    ceiling = (label.place = Math.min(label.place, ceiling)) - gap
  return labels.sort((a, b) => a.index - b.index).map(({ place }) => place)
}
