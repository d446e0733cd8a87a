import { computed, shallowRef, type Ref, type ShallowRef } from 'vue'
import { afterPaint } from '../ui/after-paint'

export interface Echo<Value> {
  /** The value as one more part of the page has it. */
  side(): Ref<Value>
  /** Sets every side at once, as when the game has moved on. */
  reset(value: Value): void
}

/**
 * One value for several parts of the page. The part that sets it has it at once, and the others a
 * frame later: a slow phone cannot redraw them all before a tap feels ignored.
 */
export function useEcho<Value>(initial: Value): Echo<Value> {
  const sides: ShallowRef<Value>[] = []
  let latest = initial

  function reset(value: Value): void {
    latest = value
    for (const own of sides) own.value = value
  }

  function side(): Ref<Value> {
    const own: ShallowRef<Value> = shallowRef(latest)
    sides.push(own)
    return computed({
      get: () => own.value,
      set(value) {
        own.value = latest = value
        afterPaint(() => reset(latest))
      },
    })
  }

  return { side, reset }
}
