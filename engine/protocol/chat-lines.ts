import type { ChatLine } from './host-messages'

/** Bots' lines are counted apart, so that their talk never pushes a person's out. */
const MOST_FROM_BOTS = 40

type Spoken = Pick<ChatLine, 'words'>

export function isFromBot({ words }: Spoken): boolean {
  return 'persona' in words
}

/** The lines with one more, keeping the `most` latest of the people's. */
export function withLine<Line extends Spoken>(
  lines: readonly Line[],
  line: Line,
  most: number,
): Line[] {
  const alike = lines.filter((other) => isFromBot(other) === isFromBot(line))
  const isFull = alike.length >= (isFromBot(line) ? MOST_FROM_BOTS : most)
  return [...lines.filter((other) => !isFull || other !== alike[0]), line]
}
