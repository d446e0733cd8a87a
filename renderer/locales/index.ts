import { createI18n } from 'vue-i18n'
import type { Language } from '#engine/protocol/words'
import type { GameScreens } from '../table/contract'

/** Each JSON file in a language's folder is a namespace: `en/home.json` holds `home.*`. */
const CHUNKS: Record<Language, () => Promise<{ default: Record<string, object> }>> = {
  en: () => import('./en'),
  it: () => import('./it'),
}

export const i18n = createI18n({ legacy: false, locale: 'en', fallbackLocale: false })

const games = new Map<string, GameScreens['messages']>()
let wanted: Language = 'en'

async function loadGameMessages(id: string, language: Language): Promise<void> {
  const messages = await games.get(id)?.[language]()
  i18n.global.mergeLocaleMessage(language, { games: { [id]: messages?.default } })
}

/** A game's messages go under `games.<id>`, now and in any language chosen later. */
export function addGameMessages(id: string, messages: GameScreens['messages']): Promise<void> {
  games.set(id, messages)
  return loadGameMessages(id, wanted)
}

/** Switches once the words are here, so that no key ever shows. */
export async function speak(language: Language): Promise<void> {
  wanted = language
  const [files] = await Promise.all([
    CHUNKS[language](),
    ...[...games.keys()].map((id) => loadGameMessages(id, language)),
  ])
  for (const [path, messages] of Object.entries(files.default)) {
    i18n.global.mergeLocaleMessage(language, { [path.slice(2, -'.json'.length)]: messages })
  }
  if (wanted !== language) return
  i18n.global.locale.value = document.documentElement.lang = language
}
