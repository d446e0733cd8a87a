import { createI18n } from 'vue-i18n'
import { FALLBACK_LANGUAGE, pluralRule } from '#engine/protocol/language'
import { gameMessages, LANGUAGES, sharedMessages } from './files'

export const i18n = createI18n({
  legacy: false,
  locale: FALLBACK_LANGUAGE,
  fallbackLocale: FALLBACK_LANGUAGE,
  pluralRules: Object.fromEntries(LANGUAGES.map(({ tag }) => [tag, pluralRule(tag)])),
})

const games = new Set<string>()
let wanted = FALLBACK_LANGUAGE

/** Loads messages in the wanted language, and in the fallback for any that it lacks. */
async function load(messagesIn: (language: string) => Promise<object>): Promise<void> {
  const isComplete = LANGUAGES.some(({ tag, complete }) => tag === wanted && complete)
  const loading = (isComplete ? [wanted] : [wanted, FALLBACK_LANGUAGE]).map(async (language) =>
    i18n.global.mergeLocaleMessage(language, await messagesIn(language)),
  )
  await Promise.all(loading)
}

/** Loads a game's messages, now and in any language chosen later. */
export function addGameMessages(game: string): Promise<void> {
  games.add(game)
  return load((language) => gameMessages(game, language))
}

/** Switches once the messages are here, so that no key ever shows. */
export async function setLanguage(language: string): Promise<void> {
  wanted = language
  await Promise.all([load(sharedMessages), ...[...games].map(addGameMessages)])
  if (wanted !== language) return
  i18n.global.locale.value = document.documentElement.lang = language
}
