import type { WebContents } from 'electron'

/** Chromium may ask for these on behalf of the page's socket to its own host. */
const GRANTED = new Set(['local-network', 'local-network-access', 'loopback-network'])

/** Holds the window to its one page, with no permission and no traffic of Chromium's own. */
export function lockDown(contents: WebContents, url: string): void {
  const [page] = url.split('#')
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  // `location.reload()` comes this way too, and must pass. A download link does not.
  contents.on('will-frame-navigate', (event) => {
    if (!event.isMainFrame || event.url.split('#')[0] !== page) event.preventDefault()
  })
  contents.on('will-redirect', (event) => event.preventDefault())

  const { session } = contents
  session.setPermissionCheckHandler((_, permission) => GRANTED.has(permission))
  session.setPermissionRequestHandler((_, permission, answer) => answer(GRANTED.has(permission)))
  // The spellchecker would download dictionaries.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
}
