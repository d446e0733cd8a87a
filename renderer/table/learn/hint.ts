import { shallowRef, watch, type ShallowRef } from 'vue'
import type { Report } from '#engine/core/match'
import type { Adviser, Hint } from '../contract'

/**
 * The hint for a view: undefined while it is being searched for, and null if that has failed.
 * A search takes seconds on a cheap phone, so each has a worker, which a newer view ends at once.
 */
export function useHint(
  adviser: Pick<Adviser, 'startWorker'>,
  question: () => Readonly<{ view: Report['view']; events: Readonly<Report['events']> }>,
): Readonly<ShallowRef<Hint | null | undefined>> {
  const hint = shallowRef<Hint | null>()
  watch(
    question,
    (asked, _before, onCleanup) => {
      hint.value = undefined
      const worker = adviser.startWorker()
      const stop = (): void => {
        worker.onmessage = worker.onerror = null
        worker.terminate()
      }
      const settle = (answer: Hint | null): void => {
        hint.value = answer
        stop()
      }
      worker.onmessage = ({ data }: MessageEvent<Hint>) => settle(data)
      worker.onerror = () => settle(null)
      onCleanup(stop)
      worker.postMessage(asked)
    },
    { immediate: true },
  )
  return hint
}
