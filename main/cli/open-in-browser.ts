import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { newSecret } from '../ids'

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}
/** Long enough for a browser's first start. */
const REDIRECT_LIFE_MS = 120_000

/**
 * Opens the owner's link in the user's browser. Other users of the machine can read a command
 * line, so the browser is given an address that redirects to the link once, and never the key.
 */
export async function openInBrowser(link: string): Promise<void> {
  const path = `/${newSecret()}`
  const redirect = createServer((request, response) => {
    response.setHeader('Connection', 'close')
    if (request.url !== path || !redirect.listening) return void response.writeHead(404).end()
    redirect.close()
    response.writeHead(302, { Location: link, 'Cache-Control': 'no-store' }).end()
  }).unref()
  await once(redirect.listen(0, '127.0.0.1'), 'listening')
  setTimeout(() => redirect.close(), REDIRECT_LIFE_MS).unref()

  const { port } = redirect.address() as AddressInfo
  const [program, ...args] = OPENERS[process.platform] ?? ['xdg-open']
  // Detached, or Ctrl-C in this terminal would close the browser with the host.
  spawn(program, [...args, `http://127.0.0.1:${port}${path}`], { stdio: 'ignore', detached: true })
    .on('error', () => console.log(`No browser could be opened, since ${program} is missing.`))
    .unref()
}
