import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { whyNotInstalled } from '../../required-tools'
import { SESSION_PROGRAMS, type DesktopSession } from './desktop-session'
import type { Driver } from './driver'

/** Debian keeps it under the architecture's name. */
function findMiniBrowser() {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib') : []
  return folders.map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`).find(existsSync)
}

export function whyNoWebKit() {
  const why = whyNotInstalled('WebKitWebDriver', ...SESSION_PROGRAMS)
  return why ?? (findMiniBrowser() ? undefined : 'not installed: MiniBrowser')
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Reduces motion, and lets the window be as narrow as a phone, which its toolbar would prevent. */
function configureGtk(home: string) {
  const folder = join(home, '.config/gtk-3.0')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'settings.ini'), '[Settings]\ngtk-enable-animations=0\n')
  writeFileSync(join(folder, 'gtk.css'), '* { min-width: 0; padding: 0; margin: 0; }')
}

/** Runs in the page once it has loaded, since this driver can neither read the console nor run earlier. */
function collectErrors() {
  const errors = (window.errors = [])
  console.error = (...parts) => errors.push(parts.join(' '))
  addEventListener('error', ({ message, target }) => errors.push(message ?? target.outerHTML), true)
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)))
  addEventListener('securitypolicyviolation', ({ blockedURI }) => errors.push(blockedURI))
}

/** WebKitGTK, which is Safari's engine, over classic WebDriver. */
export async function openWebKit(
  session: DesktopSession,
  size: { width: number; height: number },
): Promise<Driver> {
  configureGtk(session.home)
  session.env.WEBKIT_DISABLE_COMPOSITING_MODE = '1'
  const port = await freePort()
  session.run('WebKitWebDriver', `--port=${port}`)

  async function call(method: string, path: string, body?: object) {
    const request = { method, body: JSON.stringify(body) }
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request)
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`)
    return value
  }

  await expect(() => call('GET', '/status')).toPass({ timeout: 60_000 })
  const args = ['--automation']
  const options = { 'webkitgtk:browserOptions': { binary: findMiniBrowser(), args } }
  const { sessionId } = await call('POST', '/session', { capabilities: { alwaysMatch: options } })
  const send = (path: string, body: object) => call('POST', `/session/${sessionId}${path}`, body)
  const act = (type: string, actions: object[]) =>
    send('/actions', { actions: [{ type, id: type, actions }] })
  await send('/window/rect', size)

  async function evaluate(expression: string) {
    // As text, or `undefined` would come back as null.
    const script = `return Promise.resolve(${expression}).then((value) => JSON.stringify({ value }))`
    return JSON.parse(await send('/execute/sync', { script, args: [] })).value
  }

  return {
    takeErrors: () => evaluate('window.errors.splice(0)'),
    async goto(url) {
      await send('/url', { url })
      await evaluate(`(${collectErrors})()`)
    },
    evaluate,
    clickAt: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    close: () => call('DELETE', `/session/${sessionId}`),
  }
}
