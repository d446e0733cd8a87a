import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { rendererApi } from './electron-stand-in.js'

/** Runs a window's preload as the sandbox does, and returns what it adds to the page's `window`. */
export function runPreload(window, frame = window.webContents.mainFrame) {
  const world = {}
  const require = (name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`)
    return rendererApi(window, frame, world)
  }
  runInNewContext(readFileSync(window.options.webPreferences.preload, 'utf8'), { require })
  return world
}
