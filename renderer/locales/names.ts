import { CAST } from '#engine/core/cast'
import { i18n } from './index'

/** What the owner is called at a table that they sat down at without giving a name. */
export const NAMELESS_OWNER = 'Stranger'

/** The names that the product gives, as they travel and are saved, with their keys in `names.json`. */
const GIVEN_NAMES = new Map([
  [NAMELESS_OWNER, 'stranger'],
  ...Object.entries(CAST).map(([persona, { name }]) => [name, persona] as const),
])

/** A name that the product gave, in the reader's language. Any other stays as it was typed. */
export function displayName(name: string): string {
  // The host tells two of a name apart by a number.
  const [, base = name, number = ''] = /^(.*)( \d+)$/.exec(name) ?? []
  const key = GIVEN_NAMES.get(base)
  return key ? i18n.global.t(`names.${key}`, {}, { default: base }) + number : name
}
