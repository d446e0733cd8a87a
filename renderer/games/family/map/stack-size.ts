import type { SpotModel } from './spots'

// All in widths of a figure, as FamilyStack.vue and spot.css draw them, with room for their borders.
const SIZE = { digit: 0.4, frame: 0.5, pile: 1.1, sign: 0.75, gain: 2.1, gap: 0.14, row: 1.56 }
const MOST_ROWS = 3

function widthsOf({ stacks, gain }: SpotModel): number[] {
  const widths = stacks.map(
    ({ weight, piles, threat }) =>
      SIZE.frame +
      SIZE.digit * `${weight ?? ''}`.length +
      SIZE.pile * piles.length +
      (threat ? SIZE.sign : 0),
  )
  return gain ? [...widths, SIZE.gain + (gain.threat ? SIZE.sign : 0)] : widths
}

/** The least width in which these items, kept in order, wrap to at most so many rows. */
function narrowest(widths: readonly number[], rows: number): number {
  const total = (items: readonly number[]): number =>
    items.reduce((sum, width) => sum + width + SIZE.gap, 0)
  if (rows === 1 || widths.length < 2) return total(widths)
  return Math.min(
    ...widths.map((_, last) =>
      Math.max(total(widths.slice(0, last + 1)), narrowest(widths.slice(last + 1), rows - 1)),
    ),
  )
}

/**
 * The largest figure with which a spot's stacks all fit in its box, as a CSS length in that box's
 * container units. Stacks that spilled out would lie hidden under the next area's label.
 */
export function figureSize(model: SpotModel): string {
  const widths = widthsOf(model)
  const sizes = Array.from({ length: MOST_ROWS }, (_, index) => {
    const rows = index + 1
    const across = 100 / Math.max(1, narrowest(widths, rows))
    return `min(${across.toFixed(1)}cqw, ${(100 / (rows * SIZE.row)).toFixed(1)}cqh)`
  })
  return `max(${sizes.join()})`
}
