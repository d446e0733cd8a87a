import type { Cancel, Clock } from '../../clock'

const TICK_MS = 500

/**
 * Calls back twice a second with the time that has passed. A longer gap means that the host was
 * asleep, and is not counted.
 */
export function startTicker(clock: Clock, tick: (ms: number) => void): Cancel {
  let last = clock.now()
  let cancel = clock.after(TICK_MS, run)
  function run(): void {
    const now = clock.now()
    const passed = Math.min(now - last, 2 * TICK_MS)
    last = now
    cancel = clock.after(TICK_MS, run)
    tick(passed)
  }
  return () => cancel()
}
