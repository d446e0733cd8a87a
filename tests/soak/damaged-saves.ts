import { between, pick } from '#engine/core/random'
import { noise, withWrongPart } from './bad-messages'

const text = (lines) => Buffer.from(lines.join('\n') + '\n')

/** A line that is not the last, whose loss would pass for a crash. */
const inner = (random, lines) => between(random, 0, lines.length - 2)

/** Each takes a save's lines. It gives the damaged bytes, and what the host must make of them. */
const DAMAGE = [
  function torn(random, lines) {
    const whole = between(random, 1, lines.length - 1)
    const part = lines[whole].slice(0, between(random, 0, lines[whole].length - 1))
    const bytes = Buffer.concat([text(lines.slice(0, whole)), Buffer.from(part)])
    return { bytes, moves: whole - 1 }
  },
  function tornInTheMiddle(random, lines) {
    const at = inner(random, lines)
    const bytes = text(lines.with(at, lines[at].slice(0, between(random, 1, lines[at].length - 1))))
    return { bytes, reason: 'saveDamaged', line: at + 1 }
  },
  function wrongValue(random, lines) {
    const at = inner(random, lines)
    const bytes = text(lines.with(at, withWrongPart(random, JSON.parse(lines[at]))))
    return { bytes, reason: 'saveDamaged', line: at + 1 }
  },
  function lineTwice(random, lines) {
    const at = inner(random, lines)
    return { bytes: text(lines.toSpliced(at, 0, lines[at])), reason: 'saveDamaged', line: at + 2 }
  },
  function zeroedBlock(random, lines) {
    const bytes = text(lines)
    const from = between(random, 0, bytes.length - 1024)
    return { bytes: bytes.fill(0, from, from + 512), reason: 'saveDamaged' }
  },
  function nested(random, lines) {
    const at = inner(random, lines)
    const depth = between(random, 1, 50_000)
    const bytes = text(lines.with(at, '['.repeat(depth) + ']'.repeat(depth)))
    return { bytes, reason: 'saveDamaged', line: at + 1 }
  },
  function newer(random, [header, ...rest]) {
    const backroom = between(random, 1000, 9999)
    const bytes = text([JSON.stringify({ ...JSON.parse(header), backroom }), ...rest, '<new>'])
    return { bytes, reason: 'saveTooNew' }
  },
  (random) => ({
    bytes: Buffer.from(pick(random, ['', '\n', '\ufeff \r\n'])),
    reason: 'saveEmpty',
  }),
  (random) => ({ bytes: noise(random, between(random, 100, 2000)), reason: 'saveDamaged' }),

  // These may leave a game that the rules allow, so any clear answer will do.
  (random, lines) => ({ bytes: text(lines.toSpliced(inner(random, lines), 1)) }),
  function flippedBits(random, lines) {
    const bytes = text(lines)
    for (let flips = between(random, 1, 3); flips > 0; flips--) {
      bytes[between(random, 0, bytes.length - 1)] ^= 1 << between(random, 0, 7)
    }
    return { bytes }
  },
]

export function damagedSave(random, lines) {
  return pick(random, DAMAGE)(random, lines)
}

/** As much as may be imported, in the shapes that take the most memory to read. */
export function heavySaves([header, move], bytes) {
  const fill = (before, piece, after = '') => {
    const times = Math.floor((bytes - before.length - after.length) / piece.length)
    return Buffer.from(before + piece.repeat(times) + after)
  }
  return [
    fill(`${header}\n`, '\n', 'x\nx'),
    fill(`${header}\r`, '\r', 'x\rx'),
    fill(`${header}\n`, '{}\n'),
    fill(`${header}\n`, `${move}\n`),
    fill(`${header}\n[`, '{},', '{}]\n'),
    fill('', '['),
  ].map((heavy) => ({ bytes: heavy, reason: 'saveDamaged' }))
}
