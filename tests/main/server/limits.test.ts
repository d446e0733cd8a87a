import { once } from 'node:events'
import { connect } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Guest, Socket } from '../client'
import { elsewhere, HAS_ADDRESSES, join, lobby, ownHost, sharedHost, started } from '../evening'
import { ROOMY } from '../host-process'

const host = sharedHost({ limits: { joinsPerMinute: 1000, socketsPerAddress: 16 } })
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)))

describe('a message', () => {
  test.each([
    ['that is not JSON', '{"type":'],
    ['of no known type', '{"type":"openTable","game":"prohis"}'],
    ['with a field too many', '{"type":"stand","__proto__":1,"now":true}'],
    ['nested without end', '['.repeat(8000) + ']'.repeat(8000)],
  ])('%s is refused in words, and the socket goes on', async (_, text) => {
    const { players } = await lobby(host, 'prohis', 2)
    expect(await players[1].exchange(text)).toEqual([
      { type: 'refused', reason: 'malformed', detail: expect.any(String) },
    ])
    expect(await players[0].exchange()).toEqual([])
  })

  test('may have 16 KiB', async () => {
    const { owner } = await lobby(host, 'prohis', 1)
    const padded = (bytes) => '{"type":"say","text":"hi"}'.padEnd(bytes)
    expect(await owner.ask(padded(16_384))).toBeUndefined()
    expect(await owner.ask(padded(16_385))).toBe('tooBig')
    owner.send(padded(5_000_000))
    expect(await owner.until(({ closed }) => closed)).toMatchObject({ code: 1009 })
    expect((await join(host, { token: owner.token })).table.you.seat).toBe(0)
  })

  test('that is a broken frame ends only its own socket', async () => {
    const { players } = await lobby(host, 'prohis', 2)
    players[1].ws._socket.write(Buffer.from([0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]))
    await players[0].until(({ table }) => table.players[1].away)
    expect(host.errors).toBe('')
  })

  test('before hello is refused', async () => {
    await lobby(host, 'prohis', 1)
    const stranger = new Guest(host.port, { hello: false })
    onTestFinished(() => stranger.close())
    await stranger.until(({ frames }) => frames.length > 0)
    expect(await stranger.ask({ type: 'sit', name: 'Zeno' })).toBe('sayHelloFirst')
    expect(await stranger.ask({ type: 'hello', table: '0'.repeat(16) })).toBe('noTable')
  })

  test('past a burst of 100 is refused, and a flood is cut off', async () => {
    const strict = await ownHost({ limits: { messagesPerSecond: 1 } })
    await lobby(strict, 'prohis', 1)
    const flooder = await join(strict)
    for (let sent = 0; sent < 1000; sent++) flooder.send({ type: 'ping' })
    expect(await flooder.until(({ closed }) => closed)).toMatchObject({ code: 1008 })
    const answers = flooder.frames.slice(3).map(({ type, reason }) => reason ?? type)
    // The hello was the first of the hundred.
    expect(answers.slice(0, 99)).toEqual(Array(99).fill('pong'))
    expect(answers).toContain('tooFast')
  })
})

describe('silence', () => {
  const impatient = sharedHost({ limits: { ...ROOMY, silenceMs: 2000 } })

  test.concurrent('closes a socket that says nothing, with the reason', async () => {
    const mute = new Socket(impatient.port)
    expect(await mute.until(({ closed }) => closed)).toEqual({
      code: 1008,
      reason: 'Said nothing for 2 s',
    })
  })

  test.concurrent('closes a connection that never finishes its request', async () => {
    const slow = connect(impatient.port, '127.0.0.1').on('error', () => {})
    slow.resume().write('GET / HTTP/1.1\r\n')
    await once(slow, 'close')
    expect(slow.destroyed).toBe(true)
  })

  test('marks a player away whose link is dead, but not one whose tab is only asleep', async () => {
    const { players, owner } = await lobby(impatient)
    players[1].ws.pause()
    await owner.until(({ table }) => table.players[1].away)
    expect(owner.table.players[2].away).toBe(false)
  })
})

describe('a crowd', () => {
  test.runIf(HAS_ADDRESSES)(
    'is 64 spectators at most, and a returning seat still gets in',
    async () => {
      const { players, owner } = await started(host)
      await players[1].close()
      await owner.until(({ table }) => table.players[1].away)
      const crowd = await times(64, (n) => join(host, { from: elsewhere(10 + n) }))
      expect(crowd.filter(({ bye }) => bye)).toEqual([])
      expect((await join(host, { from: elsewhere(9) })).bye).toBe('tooManySpectators')
      expect((await join(host, { token: players[1].token })).view.seat).toBe(1)
    },
  )

  test.runIf(HAS_ADDRESSES)('from one address is limited, beside a returning seat', async () => {
    const { players } = await started(host)
    const from = elsewhere(100)
    for (let count = 0; count < 16; count++)
      expect((await join(host, { from })).bye).toBeUndefined()
    expect((await join(host, { from })).bye).toBe('tooManyFromAddress')

    const idlers = await times(40, async () => {
      const idler = new Guest(host.port, { from, hello: false })
      onTestFinished(() => idler.close())
      await idler.until(({ frames }) => frames.length > 0)
      return idler
    })
    expect((await join(host, { from, token: players[1].token })).view.seat).toBe(1)
    await expect.poll(() => idlers.filter(({ bye }) => bye).length).toBe(40 - 15)
  })

  test('gets only so many joins and seat requests a minute from one address', async () => {
    const strict = await ownHost({ limits: { joinsPerMinute: 3, seatRequestsPerMinute: 2 } })
    const { owner } = await lobby(strict, 'prohis', 1)
    await owner.exchange(...Array(2).fill({ type: 'addBot', level: 'easy' }), { type: 'start' })
    const [asker] = await times(3, () => join(strict))
    expect((await join(strict)).bye).toBe('tooManyFromAddress')
    const ask = () => asker.ask({ type: 'askSeat', seat: 1, name: 'Zeno' })
    expect([await ask(), await ask(), await ask()]).toEqual([
      undefined,
      undefined,
      'tooManyRequests',
    ])
    expect((await join(strict, { token: owner.token })).view.seat).toBe(0)
  })
})

test('a reader that has stalled is dropped, and holds up nobody', async () => {
  const roomy = await ownHost({ limits: { ...ROOMY, backlogBytes: 500_000, silenceMs: 600_000 } })
  const { players, owner } = await lobby(roomy, 'prohis', 2)
  players[1].ws.pause()
  const shouts = Array(100).fill({ type: 'say', text: '語'.repeat(500) })
  for (let round = 0; round < 500 && !owner.table.players[1].away; round++) {
    await owner.exchange(...shouts)
  }
  expect(owner.table.players[1].away).toBe(true)
  expect((await join(roomy, { token: players[1].token })).table.you.seat).toBe(1)
})
