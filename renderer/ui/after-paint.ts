/** A page that has been hidden draws no frame. */
const PATIENCE_MS = 250

/**
 * Runs `work` once the frame in the making is on screen, which keeps it out of a tap's own time.
 * The next input runs it sooner, so that no input meets a page with work left over.
 */
export function afterPaint(work: () => void): void {
  const listeners = new AbortController()
  const { signal } = listeners
  function run(): void {
    if (signal.aborted) return
    listeners.abort()
    work()
  }
  requestAnimationFrame(() => setTimeout(run))
  setTimeout(run, PATIENCE_MS)
  for (const type of ['pointerdown', 'keydown', 'click'])
    addEventListener(type, run, { capture: true, signal })
}
