import { createDecipheriv } from 'node:crypto'
import { describe, expect, test, vi } from 'vitest'
import { EncryptedChannel } from '#engine/protocol/encrypted-channel'
import { frameBytes, FrameCipher } from '#engine/protocol/frame-cipher'
import { hostIdentity } from '#engine/protocol/handshake'

const identity = await hostIdentity('11'.repeat(32))
const stranger = await hostIdentity('22'.repeat(32))
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 1 })

/** One end, whose frames the test carries. */
function end(make) {
  const it = { written: [], heard: [], failed: 0 }
  it.channel = make({
    write: (frame) => it.written.push(frame),
    opened: (hostKey) => (it.hostKey = hostKey),
    heard: ({ data }) => it.heard.push(Buffer.from(data).toString()),
    failed: () => it.failed++,
  })
  it.next = () => soon(() => it.written.shift() ?? expect.unreachable())
  it.seal = (text) => (it.channel.send(text), it.written.pop())
  return it
}
const newHost = (as = identity) => end((events) => EncryptedChannel.asHost(as, events))
const newGuest = () => end(EncryptedChannel.asGuest)

async function connected(as, alterOffer = (offer) => offer) {
  const [host, guest] = [newHost(as), newGuest()]
  const offer = await host.next()
  guest.channel.receive(alterOffer(offer))
  const answer = await guest.next()
  host.channel.receive(answer)
  await soon(() => expect(host.channel.isOpen).toBe(true))
  const greeting = host.seal('greeting')
  guest.channel.receive(greeting)
  return { host, guest, offer, answer, greeting }
}

const flipped = (frame, at) => frame.map((byte, index) => (index === at ? byte ^ 1 : byte))

test('messages pass both ways, and the same words never look the same', async () => {
  const [one, two] = [await connected(), await connected()]
  const frames = [one, one, two].map(({ guest }) => guest.seal('Niccolò 🥃'))
  frames.slice(0, 2).forEach((frame) => one.host.channel.receive(frame))
  expect([one.guest.heard, one.host.heard]).toEqual([['greeting'], ['Niccolò 🥃', 'Niccolò 🥃']])
  expect(new Set(frames.map((frame) => frame.slice(0, 16).join())).size).toBe(3)
})

test('a guest learns the key of the host: the same each time, and another for another', async () => {
  const keys = []
  for (const as of [identity, identity, stranger]) keys.push((await connected(as)).guest.hostKey)
  expect(keys[0]).toMatch(/^[0-9a-f]{64}$/)
  expect([keys[1] === keys[0], keys[2] === keys[0]]).toEqual([true, false])
})

test('a host that shows a key which it does not hold is never heard', async () => {
  const { offer: real } = await connected()
  const withRealKey = (offer) => Uint8Array.of(...real.slice(0, 32), ...offer.slice(32))
  const { guest } = await connected(stranger, withRealKey)
  expect(guest).toMatchObject({ heard: [], failed: 1, channel: { isOpen: false } })
  expect(guest.hostKey).toBeUndefined()
})

describe.each([
  ['the host', 'guest', 'host'],
  ['a guest', 'host', 'guest'],
])('%s closes for good on a frame that is', (_, from, to) => {
  test.each([
    ['altered in its text', ([, second]) => flipped(second, 0)],
    ['altered in its padding', ([, second]) => flipped(second, 500)],
    ['altered in its tag', ([, second]) => flipped(second, second.length - 1)],
    ['cut short', ([, second]) => second.slice(0, -1)],
    ['empty', () => new Uint8Array()],
    ['repeated', ([first]) => first],
    ['out of order', ([, , third]) => third],
    ['plain text', () => '{"type":"ping"}'],
    ['its own, sent back', (_, receiver) => (receiver.seal('one'), receiver.seal('two'))],
  ])('%s', async (_, spoil) => {
    const ends = await connected()
    const frames = ['first', 'second', 'third'].map(ends[from].seal)
    const receiver = ends[to]
    receiver.heard.length = 0
    for (const frame of [frames[0], spoil(frames, receiver), frames[1], frames[2]]) {
      receiver.channel.receive(frame)
    }
    expect(receiver).toMatchObject({ heard: ['first'], failed: 1 })
    expect(receiver.channel.send('more')).toBe(false)
  })
})

test('a recorded connection, played again to either end, is heard by neither', async () => {
  const recorded = await connected()
  const [host, guest] = [newHost(), newGuest()]
  await host.next()
  host.channel.receive(recorded.answer)
  await soon(() => expect(host.channel.isOpen).toBe(true))
  host.channel.receive(recorded.guest.seal('hello'))
  guest.channel.receive(recorded.offer)
  await guest.next()
  guest.channel.receive(recorded.greeting)
  expect([host, guest]).toMatchObject(Array(2).fill({ heard: [], failed: 1 }))
})

test.each([
  ['too short', new Uint8Array(63).fill(9)],
  ['of keys that would fix the secret', new Uint8Array(64)],
])('a handshake frame %s fails', async (_, frame) => {
  const [host, guest] = [newHost(), newGuest()]
  await host.next()
  for (const { channel } of [host, guest]) channel.receive(frame)
  await soon(() => expect([host.failed, guest.failed]).toEqual([1, 1]))
})

test('a frame is as the protocol page says, by the word of Node’s own cipher', () => {
  const key = new Uint8Array(32).fill(7)
  const cipher = new FrameCipher(key, key)
  cipher.seal('first')
  const frame = cipher.seal(Uint8Array.of(5, 0))
  const nonce = Buffer.from('000000000000000000000001', 'hex')
  const theirs = createDecipheriv('chacha20-poly1305', key, nonce, { authTagLength: 16 })
  theirs.setAuthTag(frame.subarray(-16))
  const padded = Buffer.concat([theirs.update(frame.subarray(0, -16)), theirs.final()])
  expect([...padded]).toEqual([5, 0, 2, ...Array(1021).fill(0)])
})

test('lengths go up in powers of two from 1 KiB, and by 64 KiB from there', () => {
  const padded = [0, 1023, 1024, 5000, 65_535, 65_536, 140_000].map((n) => frameBytes(n) - 16)
  expect(padded).toEqual([1024, 1024, 2048, 8192, 65_536, 131_072, 196_608])
})
