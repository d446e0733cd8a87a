import { readFileSync, writeFileSync } from 'node:fs'
import type { BrowserWindow, Rectangle } from 'electron'
import { z } from 'zod'
import type { Log } from '../problem'

const FIRST_SIZE = { width: 1280, height: 860 }
const SAVE_AFTER_MS = 500

const size = z.int().positive()
const windowState = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: size, height: size }),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
})
export type WindowState = z.infer<typeof windowState>

/** Where the window was last, moved onto a display that is still there. The primary comes first. */
export function readWindowState(file: string, workAreas: Rectangle[]): WindowState {
  const saved = readSaved(file)
  const [primary = { x: 0, y: 0, ...FIRST_SIZE }] = workAreas
  if (!saved) return { bounds: centred(FIRST_SIZE, primary), maximized: false, fullScreen: false }
  const area = workAreas.find((each) => holdsCentreOf(each, saved.bounds))
  return { ...saved, bounds: area ? inside(saved.bounds, area) : centred(saved.bounds, primary) }
}

/** Saves at each change as well as on closing, so that a killed app also opens where it was. */
export function trackWindowState(window: BrowserWindow, file: string, log: Log): void {
  let timer: NodeJS.Timeout | undefined

  function save(): void {
    // Windows reports a minimised window as not maximised.
    if (window.isDestroyed() || window.isMinimized()) return
    const state: WindowState = {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    }
    try {
      writeFileSync(file, JSON.stringify(state))
    } catch (error) {
      log(`The window's place could not be saved. ${String(error)}`)
    }
  }

  function saveSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(save, SAVE_AFTER_MS)
  }

  window.on('resize', saveSoon).on('move', saveSoon).on('close', save)
}

function readSaved(file: string): WindowState | undefined {
  try {
    return windowState.parse(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    // Missing or damaged: the window opens as it did the first time.
    return undefined
  }
}

function holdsCentreOf(area: Rectangle, { x, y, width, height }: Rectangle): boolean {
  const [left, top] = [x + width / 2 - area.x, y + height / 2 - area.y]
  return left >= 0 && left < area.width && top >= 0 && top < area.height
}

function inside(bounds: Rectangle, area: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width))
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height))
  return { x, y, width, height }
}

function centred(
  { width, height }: Pick<Rectangle, 'width' | 'height'>,
  area: Rectangle,
): Rectangle {
  const x = area.x + Math.round((area.width - width) / 2)
  const y = area.y + Math.round((area.height - height) / 2)
  return inside({ x, y, width, height }, area)
}
