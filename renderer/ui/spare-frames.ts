import { promiseTimeout } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import { nextPaint } from './after-paint'
import { isTouched, tapTimeLeft } from './presses'

const chores = new Set<() => void>()
let queue = Promise.resolve()

async function doChores(): Promise<void> {
  for (const chore of chores) {
    await nextPaint()
    if (tapTimeLeft() > 0) await promiseTimeout(tapTimeLeft())
    chores.delete(chore)
    chore()
  }
}

/**
 * A phone does each chore in a frame of its own, and none under a finger. A tap has to wait for the
 * frame that it falls in, and a move that is drawn all at once makes a long one.
 */
export function inSpareFrame(chore: () => void): void {
  if (!isTouched() || document.hidden) return chore()
  chores.add(chore)
  queue = queue.then(doChores, doChores)
}

/** A value for a part of the page that is only looked at, and so can follow in a spare frame. */
export function trailing<Value>(get: () => Value): Readonly<Ref<Value>> {
  let latest = get()
  const value = shallowRef(latest)
  const follow = (): void => void (value.value = latest)
  watch(get, (now) => {
    latest = now
    inSpareFrame(follow)
  })
  return value
}
