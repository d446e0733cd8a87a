import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import type { BaseView } from '#engine/core/game'
import { useSceneQueue } from '#renderer/table/scene-queue'

const viewAt = (seat: number): BaseView => ({ seat, awaited: [], prompt: null, result: null })
const event = (type: string, ms = 1000) => ({ type, ms })

function stage() {
  const cued: string[] = []
  const scope = effectScope()
  const drama = scope.run(() =>
    useSceneQueue({
      duration: (entry) => (entry as ReturnType<typeof event>).ms,
      onCue: (entry) => cued.push(entry.type),
    }),
  )
  if (!drama) throw new Error('The scope did not run')
  return { ...drama, cued, scope, showing: () => drama.scene.value?.event.type }
}

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test('events play in order, each for its reading time, however many one move causes', () => {
  const { add, showing } = stage()
  add([event('vote', 1000), event('tally', 2000), event('split', 500)], viewAt(0))
  const seen = [999, 1, 1999, 1, 499, 1].map((ms) => (vi.advanceTimersByTime(ms), showing()))
  expect(seen).toEqual(['vote', 'tally', 'tally', 'split', 'split', undefined])
})

test('a scene has a new id, and the view from before its own move', () => {
  const { add, scene } = stage()
  add([event('first')], viewAt(1))
  add([event('second')], viewAt(2))
  const first = scene.value
  vi.advanceTimersByTime(1000)
  expect([first?.before.seat, scene.value?.before.seat]).toEqual([1, 2])
  expect(scene.value?.id).toBeGreaterThan(first?.id ?? Infinity)
})

test('the log does not run ahead of the stage', () => {
  const { add, untold } = stage()
  add([event('stopped'), event('seized')], viewAt(0))
  add([event('note', 0)], viewAt(0))
  expect(untold.value).toBe(2)
  vi.advanceTimersByTime(1000)
  expect(untold.value).toBe(1)
  vi.advanceTimersByTime(1000)
  expect(untold.value).toBe(0)
})

test('an event with no reading time has its cue and no scene', () => {
  const { add, scene, cued, untold } = stage()
  add([event('dealt', 0), event('took', 0)], viewAt(0))
  expect([scene.value, untold.value, cued]).toEqual([null, 0, ['dealt', 'took']])
})

test('skipping goes to the present in silence, and the next move plays in full', () => {
  const { add, skip, showing, cued, untold } = stage()
  add([event('a'), event('b')], viewAt(0))
  add([event('c')], viewAt(0))
  vi.advanceTimersByTime(600)
  skip()
  expect([showing(), untold.value, cued]).toEqual([undefined, 0, ['a']])
  add([event('d')], viewAt(0))
  vi.advanceTimersByTime(999)
  expect(showing()).toBe('d')
})

test('a few moves behind, every scene still plays, but sooner', () => {
  const { add, showing, cued } = stage()
  for (const type of 'abcde') add([event(type)], viewAt(0))
  vi.advanceTimersByTime(4000)
  expect(showing()).toBeUndefined()
  expect(cued).toEqual([...'abcde'])
})

test('moves with nothing to show do not hurry a scene', () => {
  const { add, scene } = stage()
  add([event('shipped'), event('stopped')], viewAt(0))
  for (let move = 0; move < 20; move++) add([], viewAt(0))
  vi.advanceTimersByTime(1000)
  expect(scene.value).toMatchObject({ event: { type: 'stopped' }, duration: 1000 })
})

test('a hundred moves behind, it reaches the present within seconds and shows the last', () => {
  const { add, showing, cued } = stage()
  for (let move = 1; move <= 100; move++) add([event(`move${move}`)], viewAt(0))
  vi.advanceTimersByTime(5000)
  expect(showing()).toBeUndefined()
  expect(cued.at(-1)).toBe('move100')
})

test('leaving the table stops the show', () => {
  const { add, scope, cued } = stage()
  add([event('a'), event('b')], viewAt(0))
  scope.stop()
  vi.runAllTimers()
  expect(cued).toEqual(['a'])
})

function yieldingStage() {
  const queue = effectScope().run(() =>
    useSceneQueue({
      duration: () => 1000,
      leastDuration: () => 300,
      continuesScene: ({ type }) => type.startsWith('step'),
      onCue() {},
    }),
  )
  return { ...queue, after: (ms) => (vi.advanceTimersByTime(ms), queue.scene.value?.event.type) }
}

test('a scene gives way to the next move once it has had its least time, and otherwise stays', () => {
  const { add, after } = yieldingStage()
  add([event('vote')], viewAt(0))
  add([event('audit')], viewAt(0))
  expect([after(299), after(1), after(500)]).toEqual(['vote', 'audit', 'audit'])
  add([event('income')], viewAt(0))
  expect([after(0), after(999), after(1)]).toEqual(['income', 'income', undefined])
})

test('the steps of a long turn arrive together, and none is dropped or hurried', () => {
  const { add, after } = yieldingStage()
  const steps = Array.from({ length: 12 }, (_, index) => `step${index}`)
  for (const step of steps) add([event(step)], viewAt(0))
  expect(steps.map((_, index) => after(index === 0 ? 299 : 300))).toEqual(steps)
})
