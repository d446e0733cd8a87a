import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os'
import type { LanAddress } from '#engine/protocol/owner-messages'

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>
type Kind = LanAddress['kind']

const LIKELIEST: Kind[] = ['wifi', 'wired', 'other', 'linkLocal', 'vpn', 'virtual']

// Interface names on Linux, macOS and Windows. Windows translates its own.
const VPN =
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|cscotun|gpd)|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|warp|anyconnect/i
const VIRTUAL =
  /^(docker|br-|veth(?!ernet)|virbr|lx[cd]br|incus|cni|flannel|podman|vboxnet|vmnet|vmenet|vnic|bridge\d{3})|virtualbox|vmware|loopback|^vEthernet \((default switch|wsl|nat|docker)/i
const WIFI = /^(wl|en0$)|wi-?fi|wireless|sans fil/i
const WIRED = /^(eth|en)/i

// Windows calls most adapters "Ethernet 2". These belong to VirtualBox, VMware and Hyper-V.
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d)/
// A tunnel has no hardware address. The others are TAP-Windows, Cisco and Fortinet.
const VPN_MAC = /^(00:00:00:00:00:00|00:ff|00:05:9a|00:09:0f)/

function kindOf(name: string, { address, mac }: NetworkInterfaceInfo): Kind {
  if (VIRTUAL.test(name) || VIRTUAL_MAC.test(mac)) return 'virtual'
  if (VPN.test(name) || VPN_MAC.test(mac)) return 'vpn'
  if (address.startsWith('169.254.')) return 'linkLocal'
  if (WIFI.test(name)) return 'wifi'
  return WIRED.test(name) ? 'wired' : 'other'
}

/**
 * The IPv4 addresses, by how likely a phone in the room is to reach them. A 169.254 address is
 * what a cable with no router gives, so it still beats one that never leaves this machine.
 */
export function rankAddresses(interfaces: Interfaces): LanAddress[] {
  return Object.entries(interfaces)
    .flatMap(([label, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((info) => ({ address: info.address, label, kind: kindOf(label, info) })),
    )
    .sort((a, b) => LIKELIEST.indexOf(a.kind) - LIKELIEST.indexOf(b.kind))
}

export function lanAddresses(): LanAddress[] {
  return rankAddresses(networkInterfaces())
}
