/// <reference types="vite/client" />
import { basename } from 'node:path'
import { app } from 'electron'
import { pickLanguage, pluralRule } from '#engine/protocol/language'
import en from './locales/en.json'

export type MessageKey = keyof typeof en
type Messages = Partial<Record<MessageKey, string>>

const files = import.meta.glob<Messages>('./locales/*.json', { eager: true, import: 'default' })
const LOCALES = new Map(
  Object.entries(files).map(([path, messages]) => [basename(path, '.json'), messages]),
)

/** A message in the system's language, which is known only once the app is ready. */
export function t(key: MessageKey, count = 1): string {
  const language = pickLanguage([app.getLocale()], [...LOCALES.keys()])
  const forms = (LOCALES.get(language)?.[key] ?? en[key]).split(' | ')
  return (forms[pluralRule(language)(count, forms.length)] ?? '').replace('{count}', String(count))
}
