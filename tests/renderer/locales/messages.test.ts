import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { createI18n } from 'vue-i18n'
import { GAMES } from '#engine/games/index'
import { pluralCategories } from '#engine/protocol/language'
import { DESK_REFUSALS, CLOSE_REASONS, TABLE_REFUSALS } from '#engine/protocol/words'
import { LANGUAGES as FOUND } from '#renderer/locales/files'

const LANGUAGES = FOUND.map(({ tag }) => tag)
const COMPLETE = FOUND.filter(({ complete }) => complete).map(({ tag }) => tag)

const read = (file) => readFileSync(file, 'utf8')
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match)

function filesIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name))
  return names.map((name) => join(folder, name))
}

const codeIn = (folder) =>
  filesIn(folder, /\.(ts|vue)$/)
    .map(read)
    .join('\n')

function flatten(node, key = '') {
  if (typeof node === 'string') return [[key.slice(1), node]]
  return Object.entries(node).flatMap(([name, child]) => flatten(child, `${key}.${name}`))
}

function sharedMessages(language) {
  const files = filesIn(`renderer/locales/${language}`, /(?<!^language)\.json$/)
  return Object.fromEntries(files.map((file) => [basename(file, '.json'), JSON.parse(read(file))]))
}

/** The members of the game's `Refusal` type, which has no list at run time. */
function refusalsOf(game) {
  const [union] = found(read(`engine/games/${game}/state.ts`), /type Refusal =([^]+?)\n\n/g)
  return found(union, /'(\w+)'/g)
}

const SHARED = {
  name: 'the shared screens',
  messages: sharedMessages,
  code: codeIn('renderer'),
  /** A game's code may name a key of its own that starts like a shared one. */
  ownCode: ['app', 'connection', 'home', 'lobby', 'party', 'stage', 'table', 'ui']
    .map((part) => codeIn(`renderer/${part}`))
    .join(),
  required: [
    ...TABLE_REFUSALS.map((reason) => `refusals.table.${reason}`),
    ...DESK_REFUSALS.map((reason) => `refusals.desk.${reason}`),
    ...CLOSE_REASONS.flatMap((reason) => [`closed.${reason}.title`, `closed.${reason}.text`]),
  ],
}

/** The game's messages that the shared screens ask for: its slides, ladder and watchers' question. */
function askedByShared({ id, ladder }) {
  const [slides] = found(read(`renderer/games/${id}/index.ts`), /slides: \[(.*)\]/g)
  const [kind] = found(read(`engine/games/${id}/guessing.ts`), /\? '(\w+)' :/g)
  return [
    ...found(slides, /'(\w+)'/g).flatMap((it) => [`intro.${it}.title`, `intro.${it}.text`]),
    ...ladder.flatMap((table) => [`ladder.${table.id}.name`, `ladder.${table.id}.text`]),
    ...['question', 'yes', 'no'].map((part) => `guess.${kind}.${part}`),
  ]
}

const OF_GAMES = GAMES.map(({ id, ladder }) => ({
  name: id,
  messages(language) {
    const file = `renderer/games/${id}/locales/${language}.json`
    return existsSync(file) ? JSON.parse(read(file)) : {}
  },
  code: codeIn(`renderer/games/${id}`) + read('renderer/table/chat/reason-key.ts'),
  required: [
    ...refusalsOf(id).map((reason) => `refusals.${reason}`),
    ...askedByShared({ id, ladder }),
  ],
}))

/** What the code could put in a blank: its strings' words, its objects' keys, and small numbers. */
const FILLERS = new Set(
  found(codeIn('engine') + SHARED.code, /((?<=['"`.}])\w+(?=['"`.$])|\w+(?=:)|\d)/g),
)

/** One filler, or one with a suffix, as in `shippedKnown`. */
function isFiller(word) {
  return FILLERS.has(word) || word.split(/(?=[A-Z][a-z]*$)/).every((part) => FILLERS.has(part))
}

/** Whether a template such as `seats.roles.${bot}` can make this key. */
function reaches(template, key) {
  const pattern = template
    .replace(/^\$\{[^}]*\}/, '(\\w+)')
    .replace(/\$\{[^}]*\}|\./g, (part) => (part === '.' ? '\\.' : '([\\w.]+)'))
  const blanks = new RegExp(`^${pattern}$`).exec(key)?.slice(1)
  return blanks?.flatMap((blank) => blank.split('.')).every(isFiller)
}

describe.each([SHARED, ...OF_GAMES])(
  'the messages of $name',
  ({ messages, code, ownCode = code, required }) => {
    const english = new Map(flatten(messages('en')))
    const keys = [...english.keys()]

    it.each(COMPLETE)('are all there in %s', (language) => {
      const present = new Map(flatten(messages(language)))
      expect(keys.filter((key) => !present.has(key))).toEqual([])
    })

    it.each(LANGUAGES)('have the same keys and blanks in %s', (language) => {
      // A language may spell a small number out.
      const blanksOf = (text) => [...new Set(found(text, /\{(?!n\}|count\})(\w+)\}/g))].sort()
      const shape = (entries) =>
        Object.fromEntries(entries.map(([key, text]) => [key, blanksOf(text)]))
      const spoken = flatten(messages(language))
      expect(shape([...english])).toMatchObject(shape(spoken))
      expect(spoken.filter(([, text]) => text.trim() === '')).toEqual([])
    })

    it.each(LANGUAGES)('give each plural form of %s, or only one', (language) => {
      const { length } = pluralCategories(language)
      const fits = (text) => [1, length, length + 1].includes(text.split(' | ').length)
      expect(flatten(messages(language)).filter(([, text]) => !fits(text))).toEqual([])
    })

    it.each(LANGUAGES)('compile in %s', (language) => {
      const { t } = createI18n({
        legacy: false,
        locale: language,
        messages: { [language]: messages(language) },
      }).global
      for (const [key] of flatten(messages(language))) expect(t(key, 2), key).not.toBe(key)
    })

    it('have words for every refusal', () => {
      expect(required.length).toBeGreaterThan(10)
      expect(required.filter((key) => !english.has(key))).toEqual([])
    })

    it('hold every key that the code names', () => {
      const named = found(ownCode, /'(\w+(?:\.\w+)+)'/g).filter(
        (key) => key.split('.')[0] in messages('en'),
      )
      expect(named.length).toBeGreaterThan(10)
      expect(named.filter((key) => !english.has(key))).toEqual([])
    })

    it('are all used', () => {
      const named = new Set([...found(code, /'([\w.]+)'/g), ...required])
      const templates = found(code, /`((?:\$\{\w+\}\.)?\w(?:[\w.]|\$\{[^}]*\})*)`/g)
      const isUsed = (key) => named.has(key) || templates.some((template) => reaches(template, key))
      expect(keys.filter((key) => !isUsed(key))).toEqual([])
    })
  },
)
