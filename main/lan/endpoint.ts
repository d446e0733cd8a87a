import { BlockList, isIPv4 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { DEFAULT_PORT } from '#engine/protocol/version'
import type { Interfaces } from './addresses'

export interface Endpoint {
  /** An IPv4 address or a name. */
  host: string
  port: number
}

// Loopback, the three private ranges, carrier-grade NAT and link-local.
const LOCAL_RANGES = [
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '169.254.0.0/16',
]

const TYPED =
  /^(?:(?:https?|ws):\/\/ ?)?([a-z\d-]+(?:\.[a-z\d-]+)*)\.?(?:[: ](\d{1,5}))?(?:[/?#].*)?$/

/** An address as people type or paste it. `URL` would read 192.168.1.020 as octal. */
export function readEndpoint(typed: string): Endpoint | undefined {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([.,:/]) ?/g, '$1')
    // The number pad of many keyboards has a comma for its point.
    .replaceAll(',', '.')
    .trim()
  const [, name, digits] = TYPED.exec(text) ?? []
  const port = digits === undefined ? DEFAULT_PORT : Number(digits)
  if (name === undefined || port < 1 || port > 65_535) return undefined
  if (name === 'localhost') return { host: '127.0.0.1', port }
  if (!/^[\d.]+$/.test(name)) return name.includes('.') ? { host: name, port } : undefined
  const host = name.split('.').map(Number).join('.')
  return isIPv4(host) ? { host, port } : undefined
}

/** Whether dialling `ip` stays off the internet. Some campuses give their Wi-Fi public addresses. */
export function isLocal(ip: string, interfaces: Interfaces = networkInterfaces()): boolean {
  const onLink = Object.values(interfaces)
    .flatMap((infos = []) => infos)
    .flatMap(({ family, cidr }) => (family === 'IPv4' && cidr ? cidr : []))
  const local = new BlockList()
  for (const range of [...LOCAL_RANGES, ...onLink]) {
    const [network = '', bits] = range.split('/')
    // Some VPNs claim half of the internet as their link.
    if (Number(bits) >= 8) local.addSubnet(network, Number(bits))
  }
  return isIPv4(ip) && local.check(ip)
}

export function addressOf({ host, port }: Endpoint): string {
  return `${host}:${port}`
}
