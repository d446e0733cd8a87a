import { useMemoize } from '@vueuse/core'
import { toValue, type MaybeRefOrGetter } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '#engine/core/game'
import type { Blank, Words } from './contract'
import { displayName } from '../locales/names'

/** A stretch of a sentence. One with a seat is that player's name. */
export interface Run {
  text: string
  seat?: Seat
}

export interface Wording {
  say(words: Words): string
  /** The same sentence with the names apart, for drawing them in their seats' colours. */
  runs(words: Words): Run[]
}

/** A name for use in a sentence, which one in a right-to-left script must not turn around. */
export function isolated(given: string): string {
  const name = displayName(given)
  return /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{1efff}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name
}

export function plain(runs: readonly Run[]): string {
  return runs.map(({ text, seat }) => (seat === undefined ? text : isolated(text))).join('')
}

export const listFormat = useMemoize((language: string) => new Intl.ListFormat(language))

// No name or message holds a control character, so one can mark where a seat goes.
const MARK = '\u001f'

/** Every sentence so far. A board says the same ones at each redraw, and translating is slow. */
const sentencesBy = new WeakMap<object, Map<string, string>>()

/** Puts a game's `Words` into the device's language. Its messages lie under `games.<id>`. */
export function useWording(
  game: MaybeRefOrGetter<string>,
  players: MaybeRefOrGetter<readonly { name: string }[]>,
): Wording {
  const { t, locale } = useI18n()
  const translated = sentencesBy.get(t) ?? new Map<string, string>()
  sentencesBy.set(t, translated)

  function fill(blank: Blank): string | number {
    if (typeof blank !== 'object') return blank
    if (Array.isArray(blank))
      return listFormat(locale.value).format(blank.map((item) => `${fill(item)}`))
    return 'key' in blank ? marked(blank) : `${MARK}${blank.seat}${MARK}`
  }

  function translate(path: string, blanks: Words['blanks'] = {}): string {
    const filled = Object.fromEntries(Object.entries(blanks).map(([name, of]) => [name, fill(of)]))
    const numbers = Object.values(blanks).filter((blank) => typeof blank === 'number')
    const count = blanks.count ?? (numbers.length === 1 ? numbers[0] : undefined)
    return typeof count === 'number' ? t(path, filled, count) : t(path, filled)
  }

  function marked({ key, blanks }: Words): string {
    const path = `games.${toValue(game)}.${key}`
    const id = `${locale.value} ${path} ${blanks ? JSON.stringify(blanks) : ''}`
    const sentence = translated.get(id) ?? translate(path, blanks)
    // A bare path means that this language has yet to load.
    if (sentence !== path) translated.set(id, sentence)
    return sentence
  }

  function named(sentence: string): Run[] {
    return sentence.split(MARK).map((text, index) => {
      if (index % 2 === 0) return { text }
      return { text: displayName(toValue(players)[Number(text)]?.name ?? ''), seat: Number(text) }
    })
  }

  function say(words: Words): string {
    const sentence = marked(words)
    return sentence.includes(MARK) ? plain(named(sentence)) : sentence
  }

  return { say, runs: (words) => named(marked(words)) }
}
