import { expect, test } from 'vitest'
import { rankAddresses } from '#main/lan/addresses'
import { ipv4, NO_MAC } from './interfaces'

const ranked = (interfaces) => rankAddresses(interfaces).map(({ label, kind }) => [label, kind])

test('on Linux, Wi-Fi comes ahead of a cable, a VPN and Docker', () => {
  expect(
    ranked({
      lo: ipv4('127.0.0.1/8', NO_MAC),
      docker0: ipv4('172.17.0.1/16'),
      'br-5f2a91c0d3e4': ipv4('172.18.0.1/16'),
      tailscale0: ipv4('100.101.2.3/32', NO_MAC),
      office: ipv4('10.8.0.2/24', NO_MAC),
      enx00e04c680001: ipv4('169.254.7.7/16'),
      enp3s0: ipv4('10.0.0.4/24'),
      wlp2s0: ipv4('192.168.1.20/24'),
    }),
  ).toEqual([
    ['wlp2s0', 'wifi'],
    ['enp3s0', 'wired'],
    ['enx00e04c680001', 'linkLocal'],
    ['tailscale0', 'vpn'],
    ['office', 'vpn'],
    ['docker0', 'virtual'],
    ['br-5f2a91c0d3e4', 'virtual'],
  ])
})

test('on macOS, en0 comes ahead of tunnels and of the bridges of virtual machines', () => {
  expect(
    ranked({
      bridge100: ipv4('192.168.64.1/24'),
      utun4: ipv4('10.5.0.2/32', NO_MAC),
      en7: ipv4('169.254.30.9/16'),
      en0: ipv4('192.168.1.20/24'),
    }),
  ).toEqual([
    ['en0', 'wifi'],
    ['en7', 'linkLocal'],
    ['utun4', 'vpn'],
    ['bridge100', 'virtual'],
  ])
})

test.each(['Wi-Fi', 'WiFi 2', 'WLAN'])('on Windows, "%s" comes ahead of the rest', (wifi) => {
  expect(
    ranked({
      'vEthernet (WSL (Hyper-V firewall))': ipv4('172.29.0.1/20'),
      'Ethernet 2': ipv4('192.168.56.1/24', '0a:00:27:00:00:0b'),
      'VMware Network Adapter VMnet8': ipv4('192.168.80.1/24'),
      'Ethernet 3': ipv4('10.8.0.6/24', '00:ff:1a:2b:3c:4d'),
      NordLynx: ipv4('10.5.0.2/16'),
      [wifi]: ipv4('192.168.1.20/24'),
    }),
  ).toEqual([
    [wifi, 'wifi'],
    ['Ethernet 3', 'vpn'],
    ['NordLynx', 'vpn'],
    ['vEthernet (WSL (Hyper-V firewall))', 'virtual'],
    ['Ethernet 2', 'virtual'],
    ['VMware Network Adapter VMnet8', 'virtual'],
  ])
})

test("Hyper-V's external switch holds the real address, and beats its default switch", () => {
  const [first] = rankAddresses({
    'vEthernet (Default Switch)': ipv4('172.20.0.1/20', '00:15:5d:01:02:03'),
    'vEthernet (External)': ipv4('192.168.1.20/24'),
  })
  expect(first.address).toBe('192.168.1.20')
})

test('loopback and IPv6 addresses are not offered', () => {
  const wlan0 = [{ family: 'IPv6', address: 'fe80::1', mac: '3c:22:fb:01:02:03', internal: false }]
  expect(rankAddresses({ lo: ipv4('127.0.0.1/8'), wlan0 })).toEqual([])
})
