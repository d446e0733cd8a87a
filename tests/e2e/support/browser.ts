import type { Browser, BrowserContextOptions } from '@playwright/test'

export const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  desktop: { width: 1280, height: 800 },
  television: { width: 1920, height: 1080 },
}

/** Loopback counts as secure, and would hide any use of what a phone on plain HTTP lacks. */
function takeAwaySecureApis() {
  for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name)
  for (const name of ['clipboard', 'wakeLock', 'serviceWorker', 'locks', 'share']) {
    Reflect.deleteProperty(Navigator.prototype, name)
  }
  Reflect.deleteProperty(window, 'Notification')
}

/** What a browser says of a host that a test has killed or cut off. */
const LINK_DOWN = /^WebSocket connection to .* failed|^Failed to load resource: net::ERR_/

/**
 * A device of its own, showing `url`. Into `faults` go its console errors, its uncaught errors,
 * and any request to another host than that one.
 */
export async function openDevice(
  browser: Browser,
  url: string,
  faults: string[],
  options: BrowserContextOptions = {},
) {
  const { host, hash } = new URL(url)
  const context = await browser.newContext({
    locale: 'en-US',
    reducedMotion: 'reduce',
    viewport: SIZES.desktop,
    ...options,
  })
  const requested = (target: string) => {
    if (new URL(target.replace(/^blob:/, '')).host !== host) faults.push(`Request to ${target}`)
  }
  context.on('request', (request) => requested(request.url()))
  context.on('page', (page) => page.on('websocket', (socket) => requested(socket.url())))
  context.on('weberror', (error) => faults.push(error.error().stack ?? String(error.error())))
  context.on('console', (message) => {
    if (message.type() === 'error' && !LINK_DOWN.test(message.text())) faults.push(message.text())
  })
  if (!hash.startsWith('#key=')) await context.addInitScript(takeAwaySecureApis)

  const page = await context.newPage()
  await page.goto(url)
  return page
}
