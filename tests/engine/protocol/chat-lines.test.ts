import { expect, test } from 'vitest'
import { withLine } from '#engine/protocol/chat-lines'

test('however much the bots say, they push out only their own lines', () => {
  const people = ['one', 'two', 'three'].map((text) => ({ words: { text } }))
  const bots = Array.from({ length: 100 }, (_, line) => ({ words: { persona: 'doc', line } }))
  const kept = [...people, ...bots].reduce((lines, line) => withLine(lines, line, 2), [])
  expect(kept).toEqual([...people.slice(-2), ...bots.slice(-40)])
})
