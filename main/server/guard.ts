import type { IncomingHttpHeaders } from 'node:http'
import { isIP } from 'node:net'

const HOST = /^(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::\d{1,5})?$/

/**
 * A page from elsewhere shows itself by its `Origin`, or, when its own name has been pointed at
 * this machine, by its `Host`.
 */
export function isOurs({ host = '', origin }: IncomingHttpHeaders, localName: string): boolean {
  const [, literal, name = literal ?? ''] = HOST.exec(host.toLowerCase()) ?? []
  const known = name === 'localhost' || name === localName || isIP(name) !== 0
  return known && (origin === undefined || origin.toLowerCase() === `http://${host.toLowerCase()}`)
}

export function isLoopback(address: string | undefined): boolean {
  return address?.startsWith('127.') ?? false
}
