import { PROTOCOL } from '#engine/protocol/version'

// What the desk of a host on a real network might say, for `fillDesk`. Nothing dials these.

export function nearbyTable(address: string, name: string, state = {}) {
  const table = { name, game: 'prohis', stage: 'lobby', seated: 2, seats: 6, locked: false }
  return { address, card: { protocol: PROTOCOL, version: '0.1.0', table: { ...table, ...state } } }
}

export const BLOCKED = { address: '192.168.1.31:4747', card: null }

export const NEWER = {
  address: '192.168.1.44:4747',
  card: { protocol: PROTOCOL + 1, version: '9.0.0', table: null },
}

export const NETWORK_WITH_VPN = {
  platform: 'win32',
  port: 4747,
  open: true,
  addresses: [
    { address: '192.168.1.20', label: 'Wi-Fi', kind: 'wifi' },
    { address: '10.8.0.2', label: 'tun0', kind: 'vpn' },
  ],
  chosen: '192.168.1.20',
  advert: 'out',
  visitors: 0,
}
