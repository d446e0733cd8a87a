import { tabStorage } from '../connection/storage'

const TRIED_AT = 'backroom.triedAt'
/** Kept across reloads, so that a file that stays missing does not make the page spin. */
const BETWEEN_TRIES_MS = 2000

async function reloadOnceHostAnswers(): Promise<void> {
  const since = Date.now() - Number(tabStorage.getItem(TRIED_AT))
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, BETWEEN_TRIES_MS - since)))
  tabStorage.setItem(TRIED_AT, String(Date.now()))
  // A reload that fails would leave no page at all.
  await fetch('/table.json').then(() => location.reload(), reloadOnceHostAnswers)
}

/**
 * A screen is fetched when first needed, and most browsers never try again for one that they failed
 * to get. So the page reloads, which costs a player nothing but a draft.
 */
export function reloadOnFailedImport(): void {
  window.addEventListener('vite:preloadError', reloadOnceHostAnswers, { once: true })
}
