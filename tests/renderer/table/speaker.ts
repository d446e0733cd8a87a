import { createApp } from 'vue'
import { createI18n } from 'vue-i18n'
import { renderToString } from 'vue/server-renderer'
import { useWording, type Wording } from '#renderer/table/wording'

/** The wording that a component would get, with these messages for its game. */
export async function wordingOf(messages, names: string[], locale = 'en'): Promise<Wording> {
  let wording
  const players = names.map((name) => ({ name }))
  const app = createApp({
    setup() {
      wording = useWording('game', players)
      return () => null
    },
  })
  const missing = (_locale, key) => {
    throw new Error(`No words for ${key}`)
  }
  app.use(
    createI18n({
      legacy: false,
      locale,
      missing,
      messages: { [locale]: { games: { game: messages } } },
    }),
  )
  await renderToString(app)
  return wording
}
