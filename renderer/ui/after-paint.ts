/** A page that has been hidden draws no frame. */
const PATIENCE_MS = 250

/** Settles once the frame in the making is on screen. */
export function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, PATIENCE_MS)
  })
}

const waiting: (() => void)[] = []

/** Call at each input, so that none meets a page with work left over. */
export function catchUp(): void {
  for (const work of waiting.splice(0)) work()
}

/** Runs `work` after the next paint, which keeps it out of a tap's own time. */
export function afterPaint(work: () => void): void {
  if (waiting.push(work) > 1) return
  void nextPaint().then(() => waiting[0] === work && catchUp())
}
