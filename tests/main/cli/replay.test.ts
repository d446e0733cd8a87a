import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BACKROOM } from '../host-process'
import { sampleSave } from '../saves/sample'

const backroom = (...words) =>
  spawnSync(process.execPath, [BACKROOM, ...words], { encoding: 'utf8' })

test.each(['prohis', 'family'])('a finished game of %s prints its scores', (game) => {
  const { path, moves, result } = sampleSave(game)
  expect(JSON.parse(backroom('replay', path, '--json').stdout)).toEqual({
    game,
    moves: moves.length,
    finished: true,
    scores: result.scores,
  })
})

test('an unfinished game replays as a spectator saw it', () => {
  const { path, lines } = sampleSave()
  expect(backroom('replay', path).stdout).toMatch(/^dealt .*cards=/m)
  writeFileSync(path, lines.slice(0, -1).join('\n'))
  const { stdout } = backroom('replay', path)
  expect(stdout).toMatch(/^shipped /m)
  expect(stdout).not.toMatch(/^dealt|cards=|^drewBlind.*card=/m)
  expect(JSON.parse(backroom('replay', '--json', path).stdout)).toMatchObject({
    finished: false,
    scores: null,
  })
})

test('a name cannot drive the terminal', () => {
  const { stdout } = backroom('replay', sampleSave('prohis', ['\u001b[2JAda\n', 'B', 'C']).path)
  expect(stdout).toContain('Seat 0: [2JAda\nSeat 1')
  expect(stdout).not.toContain('\u001b')
})

test.each([
  [['replay', 'missing.jsonl'], 'missing.jsonl: There is no such file.'],
  [['replay', BACKROOM], 'damaged at line 1'],
  [['host', '--loopback', '--port', '70000'], 'from 0 to 65535'],
  [['host', '--loopback', '--table', 'poker'], 'The games are prohis, family.'],
  [['host', '--loopback', '--limit', 'speed=1'], 'The limits are messageBytes'],
  [['deal'], "unknown command 'deal'"],
])('backroom %j fails, and names the cause', (words, cause) => {
  expect(backroom(...words)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
})

test.each(['host', 'arena', 'replay'])('backroom %s has --help', (command) => {
  expect(backroom(command, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: backroom ${command}`),
  })
})
