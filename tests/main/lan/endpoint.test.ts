import { expect, test } from 'vitest'
import { DEFAULT_PORT } from '#engine/protocol/version'
import { isLocal, readEndpoint } from '#main/lan/endpoint'
import { ipv4 } from './interfaces'

test.each([
  '192.168.1.20:5000',
  '  192.168.1.20:5000\n',
  '192. 168. 1. 20 : 5000',
  '192.168.1.20 5000',
  'HTTP://192.168.1.20:5000/',
  'https://192.168.1.20:5000/?from=qr#top',
  '192.168.001.020:5000',
  '192,168,1,20:5000',
  '\u200e１９２.168.1.20：5000\u200b',
])('%j is read as the address that was meant', (typed) => {
  expect(readEndpoint(typed)).toEqual({ host: '192.168.1.20', port: 5000 })
})

test.each([
  ['192.168.1.20', '192.168.1.20'],
  ['http://192.168.1.20/', '192.168.1.20'],
  ['LocalHost', '127.0.0.1'],
  ['Annas-Laptop.LOCAL.', 'annas-laptop.local'],
])('%j has the usual port', (typed, host) => {
  expect(readEndpoint(typed)).toEqual({ host, port: DEFAULT_PORT })
})

test.each([
  '',
  'anna',
  '192.168.1',
  '192.168.1.256',
  '192.168.1.20:0',
  '192.168.1.20:65536',
  '192.168.1.20:47a',
  '3232235796',
  'user@192.168.1.20',
  'file:///etc/hosts',
  '[::1]:4747',
])('%j is no address', (typed) => {
  expect(readEndpoint(typed)).toBeUndefined()
})

test.each(['127.0.0.1', '10.9.8.7', '172.31.0.1', '192.168.0.1', '100.64.0.1', '169.254.3.4'])(
  '%s is local',
  (ip) => expect(isLocal(ip, {})).toBe(true),
)

test.each(['203.0.113.9', '172.32.0.1', '100.128.0.1', '0.0.0.0', '224.0.0.251', 'example.com'])(
  '%s is not local',
  (ip) => expect(isLocal(ip, {})).toBe(false),
)

test("a public address is local on one's own link, unless a VPN claims half the internet", () => {
  const campus = { wlan0: ipv4('203.0.113.40/24') }
  expect(isLocal('203.0.113.9', campus)).toBe(true)
  expect(isLocal('198.51.100.9', campus)).toBe(false)
  expect(isLocal('203.0.113.9', { tun0: ipv4('192.168.9.2/1') })).toBe(false)
})
