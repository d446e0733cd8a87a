import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import type { HtmlTagDescriptor, Plugin } from 'vite'
import { FALLBACK_LANGUAGE } from '../engine/protocol/language'
import { FLOOR } from './browser-floor/floor'

const SCRIPT = 'browser-check.js'
const LOCALES = 'renderer/locales'
/** Inline, and with nothing newer than the oldest browser that may read it. */
const STYLE =
  'max-width:26em;margin:0 auto;padding:2em 1.25em;background:#0d1f1a;color:#f4e9cd;' +
  'font:1.25em/1.4 sans-serif;text-align:center'

const { escapeHtml } = new MarkdownIt().utils

/** One of the sentences in `language.json`, in each language that has it. */
function notices(key: string): { lang: string; children: string }[] {
  return readdirSync(LOCALES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: lang }) => {
      const text: string | undefined = JSON.parse(
        readFileSync(join(LOCALES, lang, 'language.json'), 'utf8'),
      )[key]
      const filled = text?.replace(/\{(\w+)\}/g, (blank, browser) =>
        String(FLOOR.find(({ target }) => target === browser)?.version ?? blank),
      )
      return filled ? { lang, children: escapeHtml(filled) } : []
    })
}

/** Writes into the page what a browser must be told when it is too old, or runs no scripts. */
export function browserNotices(): Plugin {
  return {
    name: 'browser-notices',
    buildStart() {
      const source = readFileSync(join('renderer', SCRIPT))
      this.emitFile({ type: 'asset', fileName: SCRIPT, source })
    },
    transformIndexHtml: (): HtmlTagDescriptor[] => [
      // Deferred scripts run in order, so this one comes before the page's own.
      { tag: 'script', attrs: { defer: true, src: `./${SCRIPT}` }, injectTo: 'head-prepend' },
      ...notices('tooOld').map(({ lang, children }) => ({
        tag: 'p',
        attrs: {
          id: `too-old-${lang}`,
          lang,
          role: 'alert',
          style: `display:none;${STYLE}`,
          'data-fallback': lang === FALLBACK_LANGUAGE,
        },
        children,
        injectTo: 'body' as const,
      })),
      {
        tag: 'noscript',
        children: notices('noScripts').map(({ lang, children }) => ({
          tag: 'p',
          attrs: { lang, style: STYLE },
          children,
        })),
        injectTo: 'body',
      },
    ],
  }
}
