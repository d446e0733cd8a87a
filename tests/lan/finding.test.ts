import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { vi } from 'vitest'
import { newProfile } from '#engine/protocol/new-profile'
import { localName } from '#main/lan/advert'
import { Guest } from '../main/client'
import { scratchFolder } from '../main/host-process'
import { App, cardFrom, direct, test, within } from './apps'

vi.setConfig({ maxConcurrency: 8 })

const listed = (app) => () =>
  app.desk.nearby.map(({ address, card }) => [address, card?.table.game])

/** Two laptops on one Wi-Fi with no router. `prepare` has the devices before Backroom starts. */
async function twoApps(room, prepare = () => {}) {
  const devices = [
    await room.device({ wlan0: '192.168.1.10/24' }),
    await room.device({ wlan0: '192.168.1.11/24' }),
  ]
  await prepare(...devices)
  const [owner, guest] = await Promise.all([...devices.map((it) => App.on(it)), room.settle()])
  return { owner, guest }
}

const OWNERS_TABLE = [['192.168.1.10:4747', 'prohis']]

test('a table is found with no router, and is gone within 10 s of a kill', async ({
  room,
  expect,
}) => {
  const { owner, guest } = await twoApps(room)
  await Promise.all([owner.browse(), guest.browse(), owner.openTable()])
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)
  expect(owner.desk.nearby).toEqual([])
  await expect
    .poll(() => owner.desk.network, within(5))
    .toMatchObject({ advert: 'out', visitors: 1 })

  const seen = guest.socket.frames.length
  await owner.host.kill()
  await expect.poll(listed(guest), within(10)).toEqual([])
  // It goes without passing for a table that cannot be reached.
  expect(guest.socket.frames.slice(seen).flatMap(({ desk }) => desk.nearby)).toEqual([])
})

test('a host that drops off the network is gone within 10 s', async ({ room, expect }) => {
  const { owner, guest } = await twoApps(room)
  await Promise.all([guest.browse(), owner.openTable()])
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)
  await owner.device.drop({ input: '', output: '' })
  await expect.poll(listed(guest), within(10)).toEqual([])
  await owner.device.heal()
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)
})

test('a host whose adapter was reset while it slept is found again', async ({ room, expect }) => {
  const { owner, guest } = await twoApps(room)
  await owner.openTable()
  await expect.poll(() => owner.desk.network.advert, within(10)).toBe('out')
  owner.host.process.kill('SIGSTOP')
  await owner.device.sh('ip link delete wlan0')
  await Promise.all([room.plug(owner.device, 'wlan0', '192.168.1.10/24'), sleep(6000)])
  owner.host.process.kill('SIGCONT')
  await guest.browse()
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)
})

test('a table whose port is blocked is found, but cannot be reached', async ({ room, expect }) => {
  const { owner, guest } = await twoApps(room, (device) => device.drop({ input: 'tcp dport 4747' }))
  await Promise.all([guest.browse(), owner.openTable()])
  const began = performance.now()
  const knocked = guest.ask('reach', { address: '192.168.1.10' })
  await expect
    .poll(() => guest.desk.nearby, within(10))
    .toEqual([{ address: owner.address, card: null }])
  expect(await knocked).toMatchObject({ reason: 'unreachable', detail: 'ETIMEDOUT' })
  expect(performance.now() - began).toBeLessThan(10_000)
  expect(owner.desk.network).toMatchObject({ advert: 'out', visitors: 0 })

  await owner.device.heal()
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)
})

test('the QR code holds the Wi-Fi address, and the owner can pick another', async ({
  room,
  join,
  expect,
}) => {
  const laptop = await room.device({
    tun0: '10.8.0.2/24',
    docker0: '172.17.0.1/16',
    eth0: '169.254.7.7/16',
    wlan0: '192.168.1.10/24',
  })
  await laptop.sh('ip route add default dev tun0')
  const other = await room.device({ wlan0: '192.168.1.11/24' })
  const [owner, guest] = await Promise.all([App.on(laptop), App.on(other), room.settle()])
  await Promise.all([guest.browse(), owner.openTable()])
  const page = join(owner.route())

  await expect.poll(() => page.table?.invite, within(10)).toBe('http://192.168.1.10:4747')
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)
  expect(owner.desk.network.addresses.map(({ label, kind }) => `${label} ${kind}`)).toEqual([
    'wlan0 wifi',
    'eth0 linkLocal',
    'tun0 vpn',
    'docker0 virtual',
  ])
  await owner.ask('pickAddress', { address: '10.8.0.2' })
  await expect.poll(() => page.table.invite, within(10)).toBe('http://10.8.0.2:4747')
})

test('guests on either of two networks, or on both, see the table once', async ({
  room,
  expect,
}) => {
  const devices = [
    await room.device({ wlan0: '192.168.1.10/24', eth0: '10.0.0.10/24' }),
    await room.device({ wlan0: '192.168.1.11/24' }),
    await room.device({ eth0: '10.0.0.12/24' }),
    await room.device({ wlan0: '192.168.1.13/24', eth0: '10.0.0.13/24' }),
  ]
  const [owner, ...guests] = await Promise.all(devices.map((device) => App.on(device)))
  await Promise.all([owner.openTable(), ...guests.map((guest) => guest.browse()), room.settle()])
  await expect
    .poll(() => guests.map((guest) => listed(guest)()), within(10))
    .toEqual([OWNERS_TABLE, [['10.0.0.10:4747', 'prohis']], OWNERS_TABLE])
})

test('with multicast blocked, a typed address still joins', async ({ room, join, expect }) => {
  const { owner, guest } = await twoApps(room, async (first, second) => {
    await first.drop({ output: 'udp dport 5353' })
    await second.drop({ input: 'udp dport 5353' })
  })
  await Promise.all([guest.browse(), owner.openTable()])
  await expect.poll(() => owner.desk.network.advert, within(10)).toBe('failed')

  const { answer } = await guest.ask('reach', { address: ' HTTP://192.168.1.10/ ' })
  const page = join(guest.route(answer.address))
  await expect.poll(() => page.table?.invite, within(10)).toBe('http://192.168.1.10:4747')
  expect(guest.desk.nearby).toEqual([])
  expect(owner.host.errors + guest.host.errors).toBe('')
})

test('with port 5353 taken the table opens, and is advertised once that is free', async ({
  room,
  expect,
}) => {
  const squat = `import { createSocket } from 'node:dgram'
    createSocket('udp4').bind(5353, () => console.log('bound'))`
  let squatters
  const { owner, guest } = await twoApps(room, async (...devices) => {
    squatters = await Promise.all(devices.map((device) => device.run(squat)))
  })
  await Promise.all([guest.browse(), owner.openTable()])
  await expect.poll(() => owner.desk.network.advert, within(10)).toBe('failed')
  expect(await guest.ask('reach', { address: '192.168.1.10' })).toMatchObject({ type: 'done' })

  for (const squatter of squatters) squatter.kill()
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)
  await expect.poll(() => owner.desk.network.advert, within(10)).toBe('out')
  expect(owner.host.errors + guest.host.errors).toBe('')
})

test('a second host on one machine takes the next port, and each finds the other', async ({
  room,
  expect,
}) => {
  const device = await room.device({ wlan0: '192.168.1.10/24' })
  const [first] = await Promise.all([App.on(device), room.settle()])
  const second = await App.on(device)
  await Promise.all([
    first.openTable(),
    second.openTable('family'),
    first.browse(),
    second.browse(),
  ])
  await expect.poll(listed(second), within(10)).toEqual(OWNERS_TABLE)
  await expect.poll(listed(first), within(10)).toEqual([['192.168.1.10:4748', 'family']])
})

test('a host that may not use its port takes another, and remembers it', async ({
  room,
  expect,
}) => {
  // As a port that Windows has reserved, port 80 gives EACCES to a program without this right.
  const under = ['setpriv', '--bounding-set', '-net_bind_service']
  const data = scratchFolder()
  const profile = { backroom: 1, port: 80, profile: newProfile() }
  writeFileSync(`${data}/profile.json`, JSON.stringify(profile))
  const host = await (await room.device()).host({ under, data })
  const { port } = host
  expect(port).toBeGreaterThan(1023)

  await host.kill()
  await expect(host.start('--port', '80')).rejects.toThrow('Port 80 cannot be used (EACCES)')
  expect((await host.start()).port).toBe(port)
})

test('off Linux, a port that can be bound while another program answers there is left', async ({
  room,
  expect,
}) => {
  const device = await room.device()
  await device.run(`import { createServer } from 'node:net'
    createServer((socket) => socket.on('error', () => {})).listen(9000, () => console.log('up'))`)
  // Linux would refuse to bind, so here the other program gets the port's visitors by a redirect.
  await device.sh(`nft 'add table ip shared { chain out { type nat hook output priority 0;
    tcp dport 4747 redirect to 9000; }; }'`)
  const asMac = `data:text/javascript,Object.defineProperty(process,'platform',{value:'darwin'})`
  const owner = await App.on(device, { node: ['--import', asMac] })
  expect(owner.host.port).toBe(4748)
  expect(await owner.openTable()).toMatchObject({ type: 'done' })
})

test("a host's .local name can be typed, and no DNS server hears of it", async ({
  room,
  expect,
}) => {
  const { owner, guest } = await twoApps(room, async (_, device) => {
    await device.sh('ip route add default via 192.168.1.1')
    const local = '{ 192.168.1.0/24, 127.0.0.0/8, 224.0.0.0/24 }'
    await device.sh(`nft 'add table ip watch { chain out { type filter hook output priority 0;
      ip daddr != ${local} counter drop; udp dport 53 counter drop; }; }'`)
  })
  await Promise.all([guest.browse(), owner.openTable()])
  const { host } = await cardFrom(guest.device, owner.device.ip)
  const [known, unknown] = await Promise.all([
    guest.ask('reach', { address: localName(host).toUpperCase() }),
    guest.ask('reach', { address: 'nobody.local' }),
  ])
  expect(known.answer.address).toBe('192.168.1.10:4747')
  expect(unknown).toMatchObject({ reason: 'unreachable', detail: 'ENOTFOUND' })
  const counts = (await guest.device.sh('nft list table ip watch')).match(/packets \d+/g)
  expect(counts).toEqual(['packets 0', 'packets 0'])
})

test('nothing listens beyond loopback, or is listed, unless a table is shared', async ({
  room,
  expect,
}) => {
  const { owner, guest } = await twoApps(room)
  const listening = async () => (await owner.device.sh('ss -Hltn')).match(/[\d.]+:\d+/g)
  await Promise.all([owner.browse(), guest.browse()])
  await owner.ask('openTable', { game: 'prohis', lan: false })
  await sleep(2500)
  expect(await listening()).toEqual(['127.0.0.1:4747'])
  expect(await cardFrom(guest.device, owner.device.ip)).toBe('ECONNREFUSED')
  expect(guest.desk.nearby).toEqual([])

  await owner.ask('shareTable')
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)

  await owner.ask('closeTable')
  expect(await listening()).toEqual(['127.0.0.1:4747'])
  await expect.poll(listed(guest), within(10)).toEqual([])
})

test("the owner's key counts for nothing off loopback", async ({ room, join, expect }) => {
  const { owner, guest } = await twoApps(room)
  await owner.openTable()
  const { port, key } = owner.host
  for (const device of [guest.device, owner.device]) {
    const createConnection = (_, done) =>
      device.createConnection({ host: owner.device.ip, port }, done)
    for (const query of ['?desk', `?relay=${guest.address}`]) {
      const { frames } = await Guest.join(port, { key, query, createConnection })
      expect(frames).toEqual([{ type: 'bye', reason: 'badKey' }])
    }
    const page = join({ ...direct(device, owner.address), key })
    await expect.poll(() => page.table?.you.runs, within(10)).toBe(false)
  }
})

test('noise on port 5353 disturbs neither the advert nor the list', async ({ room, expect }) => {
  const { owner, guest } = await twoApps(room)
  await Promise.all([guest.browse(), owner.openTable()])
  // Real packets of the two hosts, sent again with a few bytes changed.
  await guest.device.run(`import { createSocket } from 'node:dgram'
    const socket = createSocket({ type: 'udp4', reuseAddr: true }).bind(5353, () => {
      socket.addMembership('224.0.0.251', '192.168.1.11')
      socket.setMulticastInterface('192.168.1.11')
    })
    socket.on('message', async function echo(packet) {
      if (packet.length < 100) return
      socket.off('message', echo)
      for (let n = 0; n < 1000; n++) {
        const changed = Buffer.from(packet)
        changed[n % packet.length] = (n * 37) % 256
        await new Promise((sent) => socket.send(changed, 5353, '224.0.0.251', () => setTimeout(sent)))
      }
      console.log('sent')
    })`)
  await expect.poll(listed(guest), within(10)).toEqual(OWNERS_TABLE)
  expect(owner.host.errors + guest.host.errors).toBe('')
})
