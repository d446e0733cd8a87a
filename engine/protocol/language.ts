/** The language whose messages are complete. Any other falls back on it, message by message. */
export const FALLBACK_LANGUAGE = 'en'

/** Unicode's plural categories, in the order in which a message lists its forms. */
const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'] as const
/** Every language's everyday categories occur below this count. */
const EVERYDAY_COUNTS = 200

/** The available language that best suits these tags, which are in order of preference. */
export function pickLanguage(wanted: readonly string[], available: readonly string[]): string {
  for (const tag of wanted) {
    // `zh-Hant-TW` is served by `zh-Hant`, then by `zh`, then by any other kind of `zh`.
    const parts = tag.toLowerCase().split(/[-_]/)
    const shorter = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('-'))
    const [best] = [
      ...shorter.flatMap((prefix) => available.filter((other) => other.toLowerCase() === prefix)),
      ...available.filter((other) => other.toLowerCase().startsWith(`${parts[0]}-`)),
    ]
    if (best) return best
  }
  return FALLBACK_LANGUAGE
}

/**
 * The categories for which a message gives a form. Those of fractions and millions are left out:
 * nothing here counts them, and browsers of different ages disagree on them.
 */
export function pluralCategories(language: string): Intl.LDMLPluralRule[] {
  const rules = new Intl.PluralRules(language)
  const used = new Set(Array.from({ length: EVERYDAY_COUNTS }, (_, count) => rules.select(count)))
  return CATEGORIES.filter((category) => used.has(category))
}

/**
 * Picks among a message's forms, which follow `pluralCategories`. One more form at the front is for
 * exactly none, as in "no guests | one guest | {n} guests". The last form stands in for missing ones.
 */
export function pluralRule(language: string): (count: number, forms: number) => number {
  const rules = new Intl.PluralRules(language)
  const categories = pluralCategories(language)
  return (count, forms) => {
    const hasNone = forms > categories.length
    if (hasNone && count === 0) return 0
    const index = categories.indexOf(rules.select(count))
    return index < 0 ? forms - 1 : Math.min(index + Number(hasNone), forms - 1)
  }
}
