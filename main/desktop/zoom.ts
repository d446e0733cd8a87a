import type { WebContents } from 'electron'

/** A browser's own steps. */
const FACTORS = [0.5, 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3]

export type ZoomStep = 'in' | 'out' | 'reset'

export function zoom(contents: WebContents, step: ZoomStep): void {
  const now = contents.getZoomFactor()
  const next = {
    in: FACTORS.find((factor) => factor > now + 0.01),
    out: FACTORS.findLast((factor) => factor < now - 0.01),
    reset: 1,
  }[step]
  if (next === undefined) return
  contents.setZoomFactor(next)
  tellPage(contents)
}

/** Adds Ctrl with the mouse wheel. Chromium itself remembers the factor between starts. */
export function enableZoom(contents: WebContents): void {
  contents.on('zoom-changed', (_, direction) => zoom(contents, direction))
  contents.on('dom-ready', () => tellPage(contents))
}

/** In a large window the page sizes its text by the viewport, which would undo the zoom. */
function tellPage(contents: WebContents): void {
  void contents.insertCSS(`:root { --zoom: ${contents.getZoomFactor()} }`)
}
