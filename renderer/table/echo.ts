import { computed, shallowRef, type Ref, type ShallowRef } from 'vue'
import { afterPaint } from '../ui/after-paint'

export interface Echo<Value> {
  sides: [Ref<Value>, Ref<Value>]
  /** Sets both sides at once, as when the game has moved on. */
  reset(value: Value): void
}

/**
 * One value for the two sides of a board. The side that sets it has it at once, and the other a
 * frame later: a slow phone cannot redraw both before a tap feels ignored.
 */
export function useEcho<Value>(initial: Value): Echo<Value> {
  const one: ShallowRef<Value> = shallowRef(initial)
  const other: ShallowRef<Value> = shallowRef(initial)
  let latest = initial

  function reset(value: Value): void {
    one.value = other.value = latest = value
  }

  function side(own: ShallowRef<Value>): Ref<Value> {
    return computed({
      get: () => own.value,
      set(value) {
        own.value = latest = value
        afterPaint(() => reset(latest))
      },
    })
  }

  return { sides: [side(one), side(other)], reset }
}
