// Control characters drive a terminal, and direction marks turn the text around them.
const UNSAFE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu
export const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu
const STACKED_MARKS = /(\p{M}{4})\p{M}+/gu

const graphemes = new Intl.Segmenter(undefined, { granularity: 'grapheme' })

/** One line of a person's text, safe to show anywhere as text. Empty if nothing would show. */
export function tidy(text: string): string {
  const line = text
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(UNSAFE, '')
    .normalize()
    .replace(STACKED_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim()
  return line.replace(INVISIBLE, '').trim() === '' ? '' : line
}

/** Counts characters as a reader does, and stops counting at the limit. */
export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false
  // Joiners can make one character of any length. The longest real ones take 15 units.
  if (text.length > 16 * limit) return true
  const characters = graphemes.segment(text)[Symbol.iterator]()
  for (let count = 0; count < limit; count++) characters.next()
  return !characters.next().done
}
