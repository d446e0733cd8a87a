import { expect, test } from 'vitest'
import { newProfile } from '#engine/protocol/new-profile'
import { PinnedKeys } from '#main/lan/pinned-keys'

function pinsWith(...tokens) {
  const stored = { profile: { ...newProfile(), tickets: [{ tokens }] } }
  return { stored, pins: new PinnedKeys({ stored, tryUpdate: (it) => Object.assign(stored, it) }) }
}

test('a token from before there were keys is pinned at its first welcome, and for good', () => {
  const { pins } = pinsWith('old')
  expect(pins.allows('old', 'first')).toBe(true)
  pins.pin('old', 'first')
  pins.pin('old', 'second')
  expect([pins.allows('old', 'first'), pins.allows('old', 'second')]).toEqual([true, false])
})

test('a host that issues token after token pushes out no pin of a token that is held', () => {
  const { pins, stored } = pinsWith('held')
  pins.pin('held', 'friend')
  for (let count = 0; count < 500; count++) pins.pin(`token ${count}`, 'impostor')
  expect(pins.allows('held', 'impostor')).toBe(false)
  expect(stored.pins.length).toBeLessThan(100)
})
