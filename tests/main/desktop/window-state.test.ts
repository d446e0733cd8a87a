import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readWindowState } from '#main/desktop/window-state'
import { scratchFolder } from '../../build/scratch'

const LAPTOP = { x: 0, y: 30, width: 1366, height: 738 }
const MONITOR = { x: -2560, y: 0, width: 2560, height: 1440 }

function boundsFrom(saved, workAreas) {
  const file = join(scratchFolder(), 'window-state.json')
  const state = JSON.stringify({ bounds: saved, maximized: false, fullScreen: false })
  writeFileSync(file, typeof saved === 'string' ? saved : state)
  return readWindowState(file, workAreas).bounds
}

describe('the window', () => {
  const onMonitor = { x: -2000, y: 100, width: 1000, height: 1200 }

  it('opens where it was, also on a second display', () => {
    expect(boundsFrom(onMonitor, [LAPTOP, MONITOR])).toEqual(onMonitor)
  })

  it('moves to the middle of the primary display, and fits it, once its own has gone', () => {
    expect(boundsFrom(onMonitor, [LAPTOP])).toEqual({ x: 183, y: 30, width: 1000, height: 738 })
  })

  it('is pulled back from over an edge', () => {
    const overEdge = { x: 800, y: 0, width: 800, height: 600 }
    expect(boundsFrom(overEdge, [LAPTOP])).toEqual({ ...overEdge, x: 566, y: 30 })
  })

  it.each(['', '{"bounds":', '{"bounds":{"width":-1}}'])(
    'opens as new after the file %j',
    (text) => {
      expect(boundsFrom(text, [LAPTOP])).toEqual({ x: 43, y: 30, width: 1280, height: 738 })
    },
  )
})
