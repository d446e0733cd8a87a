// For a control that shows a tap in one frame, and acts on it in the next.
import { refAutoReset } from '@vueuse/core'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { afterPaint } from './after-paint'

/** A choice that the host has not taken up by now goes back. */
const PATIENCE_MS = 1000

/** `answer` sets `mark` for one frame, and then acts. */
export function useAnswer<Mark>(): {
  mark: Readonly<Ref<Mark | undefined>>
  answer: (now: Mark, act: () => void) => void
} {
  const mark = shallowRef<Mark>()
  function answer(now: Mark, act: () => void): void {
    mark.value = now
    afterPaint(() => {
      mark.value = undefined
      act()
    })
  }
  return { mark, answer }
}

/** A control's own copy of its model, which shows a choice before the page or the host has it. */
export function useChoice<Value>(model: Ref<Value>): Ref<Value> {
  const choice = refAutoReset<{ value: Value } | null>(null, PATIENCE_MS)
  watch(model, () => (choice.value = null))
  return computed({
    get: () => (choice.value ?? model).value,
    set(value) {
      choice.value = { value }
      afterPaint(() => (model.value = value))
    },
  })
}
