import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import type { Readable } from 'node:stream'
import sirv from 'sirv'
import type { HostCard } from '#engine/protocol/host-messages'
import { isLoopback } from './guard'

const PATH = /^\/(assets\/)?([\w-][\w.-]*)?(?=\?|$)/

function securityHeaders(host: string): Record<string, string> {
  // Older Safari does not count a socket to the page's own host as 'self'. A policy cannot name
  // an IPv6 address, and browsers log an error if it tries.
  const socket = host.startsWith('[') ? '' : ` ws://${host}`
  return {
    'Content-Security-Policy':
      `default-src 'self'; connect-src 'self'${socket}; style-src 'self' 'unsafe-inline'; ` +
      // The front page becomes a picture by way of data URLs, and finds its fonts by a <base>.
      `img-src 'self' data:; font-src 'self' data:; ` +
      `object-src 'none'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'`,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  }
}

export function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(why)
}

/** Anyone who captures the network reads HTTP. The name is to be had from `/ws?info`, encrypted. */
function withoutName(card: HostCard): HostCard {
  return { ...card, table: card.table && { ...card.table, name: null } }
}

/** Serves the page and the host's card. The request's `Host` has been checked already. */
export function pages(folder: string, card: () => HostCard): RequestListener {
  // `dev` looks at the disk for each request, so a rebuild under a running host does no harm.
  const files = sirv(folder, { dev: true, gzip: true })

  return (request: IncomingMessage, response: ServerResponse) => {
    response.setHeaders(new Map(Object.entries(securityHeaders(request.headers.host ?? ''))))
    const [path, hashed] = PATH.exec(request.url ?? '') ?? []
    const notFound = (): void => {
      response.removeHeader('Cache-Control')
      refuse(response, 404, 'There is no such page.')
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return refuse(response, 405, 'Pages can only be read.')
    }
    if (path === undefined) return notFound()
    response.setHeader('Cache-Control', hashed ? 'max-age=31536000, immutable' : 'no-store')
    if (path === '/table.json') {
      const shown = isLoopback(request.socket.remoteAddress) ? card() : withoutName(card())
      return void response.setHeader('Content-Type', 'application/json').end(JSON.stringify(shown))
    }

    // sirv throws on a backward range, and leaves its file open when a reader goes away.
    delete request.headers.range
    response.once('pipe', (file: Readable) => {
      file.once('error', () => response.destroy())
      response.once('close', () => file.destroy())
    })
    files(request, response, notFound)
  }
}
