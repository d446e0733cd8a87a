import type { Network } from '#engine/protocol/owner-messages'

/** Its words are under `help.findings`. */
export interface Finding {
  key: string
  good: boolean
  blanks?: Record<string, string>
}

/** Addresses that a phone in the same room is unlikely to reach. */
const UNLIKELY = ['vpn', 'virtual', 'linkLocal']

/** What the host can tell for itself about why nobody joins. */
export function findings(network: Network, locked: boolean): Finding[] {
  const { addresses, chosen, open, port, advert, visitors } = network
  const kind = addresses.find(({ address }) => address === chosen)?.kind
  const all: (Finding | false)[] = [
    locked && { key: 'locked', good: false },
    chosen
      ? { key: 'address', good: true, blanks: { address: chosen } }
      : { key: 'noAddress', good: false },
    UNLIKELY.includes(kind ?? '') && { key: 'unlikely', good: false },
    addresses.some((address) => address.kind === 'vpn') && { key: 'vpn', good: false },
    { key: open ? 'listening' : 'notListening', good: open, blanks: { port: String(port) } },
    { key: advert === 'out' ? 'advertised' : 'notAdvertised', good: advert === 'out' },
    { key: visitors > 0 ? 'visited' : 'unvisited', good: visitors > 0 },
  ]
  return all.filter((finding) => finding !== false)
}

const FIREWALLS: Record<string, string> = { win32: 'windowsFirewall', darwin: 'macFirewall' }

/** Each thing that a guest may see, with its causes on this system, the likeliest first. */
export function symptoms({ platform }: Network): { symptom: string; causes: string[] }[] {
  const firewall = FIREWALLS[platform] ?? 'linuxFirewall'
  return [
    { symptom: 'nothingLoads', causes: ['otherNetwork', firewall, 'guestWifi', 'vpn'] },
    { symptom: 'notListed', causes: ['multicast', 'macPermission'] },
    { symptom: 'unreachable', causes: ['blockedPort'] },
    { symptom: 'lostSeat', causes: ['askAgain'] },
  ]
}
