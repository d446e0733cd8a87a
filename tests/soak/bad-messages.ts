import { promptFor } from '#engine/core/game'
import { between, pick } from '#engine/core/random'
import { LIMITS } from '#engine/protocol/limits'

// Each is bad by the way that it is made. No parser of ours is asked whether it is.

const ID = '0123456789abcdef'

/** Well-formed, and for no player to send in the middle of a game unless they run the table. */
const NOT_NOW = [
  { type: 'hello', table: ID },
  { type: 'sit', name: 'Anna' },
  { type: 'stand' },
  { type: 'rename', name: 'Anna' },
  { type: 'askRecord' },
  { type: 'askReview', match: '0'.repeat(16) },
  { type: 'askSeat', seat: 0, name: 'Anna' },
  { type: 'withdrawRequest' },
  { type: 'answerRequest', guest: 1, approve: true },
  { type: 'standIn', seat: 0, level: 'random' },
  { type: 'handBack', seat: 0 },
  { type: 'configure', locked: true },
  { type: 'addBot', level: 'random' },
  { type: 'reorder', from: 0, to: 1 },
  { type: 'removeSeat', seat: 0 },
  { type: 'removeSpectator', guest: 1 },
  { type: 'start' },
  { type: 'backToLobby' },
  { type: 'say', text: ' \u200b\u001b ' },
  { type: 'say', text: 'Psst', to: 7 },
  { type: 'say', text: '👩‍👩‍👧'.repeat(LIMITS.chatLength + 1) },
  { type: 'closeTable', ref: 1 },
  { type: 'deleteSave', ref: 1, save: ID },
]

const OWNER_REQUESTS = [
  { type: 'openTable', ref: 1, game: 'prohis', lan: false },
  { type: 'closeTable', ref: 1 },
  { type: 'resume', ref: 1, save: ID },
  { type: 'deleteSave', ref: 1, save: ID },
  { type: 'exportSave', ref: 1, save: ID },
]

/** Nothing in the protocol or in a game takes any of these. */
const NEVER_RIGHT = [-1, 0.5, 1e308, -(2 ** 53), [[[]]], { length: 1e9 }, { toString: 1 }]
const ODD_KEYS = ['__proto__', 'constructor', 'seat ', 'owner', '', '\u0000']

export function noise(random, length) {
  return Buffer.from(Array.from({ length }, () => between(random, 0, 255)))
}

function paths(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path]
  return [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
}

function replaced(value, [key, ...rest], by) {
  if (key === undefined) return by
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, by) })
}

/** The JSON of a value with one part of it, at any depth, made wrong. */
export function withWrongPart(random, value) {
  return JSON.stringify(replaced(value, pick(random, paths(value)), pick(random, NEVER_RIGHT)))
}

/** Ways to spoil a message that would have been accepted. */
const SPOILERS = [
  withWrongPart,
  withWrongPart,
  withWrongPart,
  (random, good) => JSON.stringify({ ...good, type: pick(random, [...ODD_KEYS, 'MOVE', null]) }),
  (random, good) => JSON.stringify({ ...good, [pick(random, ODD_KEYS)]: { runs: true } }),
  (random, good) => JSON.stringify({ ...good, [pick(random, Object.keys(good))]: undefined }),
  (random, good) => JSON.stringify(good).slice(0, -between(random, 1, 80)),
  (random, good) => JSON.stringify(good) + pick(random, ['}', '\u0000', JSON.stringify(good)]),
  (random, good) => {
    const depth = between(random, 1, 8000)
    const key = pick(random, Object.keys(good))
    const nest = '['.repeat(depth) + ']'.repeat(depth)
    return JSON.stringify({ ...good, [key]: 'NEST' }).replace('"NEST"', nest)
  },
]

export function badOwnerMessage(random) {
  return pick(random, SPOILERS)(random, pick(random, OWNER_REQUESTS))
}

/** For a player who does not run the table. Text, or a Buffer for a binary frame. */
export function badTableMessage(random, subject, { view, match, lastMove, bot }) {
  const envelope = (move) => {
    const prompt = promptFor(subject.game, view, move)?.id ?? 0
    return { type: 'move', match, id: lastMove + 1, prompt, move }
  }
  const good = view.prompt ? envelope(bot.decide(view)) : { type: 'phrase', phrase: 'liar' }
  const chance = random()
  if (chance < 0.45) return pick(random, SPOILERS)(random, good)
  if (chance < 0.6) return JSON.stringify(pick(random, NOT_NOW))
  if (chance < 0.65) return noise(random, between(random, 0, 200))
  if (chance < 0.66)
    return JSON.stringify(good).padEnd(LIMITS.messageBytes + between(random, 1, 9999))
  if (chance < 0.75 && view.prompt) {
    const stale = [{ match: ID }, { id: good.id + 1 }, { prompt: good.prompt + 1 }]
    return JSON.stringify({ ...good, ...pick(random, stale) })
  }
  for (;;) {
    const move = subject.anyMove(random, view)
    if (!subject.offers(view, move)) return JSON.stringify(envelope(move))
  }
}

/** Bytes for the TCP stream under an open socket, which no WebSocket may send. */
export function badFrame(random) {
  const MASK = [0, 0, 0, 0]
  return Buffer.from(
    pick(random, [
      [0x81, 0x02, 0x7b, 0x7d], // Not masked
      [0x81, 0x82, ...MASK, 0xc3, 0x28], // Not UTF-8
      [0x83, 0x80, ...MASK], // No such opcode
      [0xc1, 0x80, ...MASK], // Compressed, which was not agreed
      [0x80, 0x80, ...MASK], // Continues nothing
      [0x09, 0x80, ...MASK], // Part of a ping
      [0x81, 0xff, 0, 0, 0, 1, ...noise(random, 4), ...MASK], // Gigabytes to come
    ]),
  )
}

/** What comes in place of the second of three sealed frames. */
export function damagedCiphertext(random, [first, second, third]) {
  const at = between(random, 0, second.length - 1)
  return pick(random, [
    () => second.with(at, second[at] ^ (1 << between(random, 0, 7))),
    () => second.subarray(0, at),
    () => Buffer.concat([second, noise(random, between(random, 1, 64))]),
    () => noise(random, second.length),
    () => first,
    () => third,
    () => '{"type":"ping"}',
  ])()
}
