/// <reference types="electron-vite/node" />
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import icon from '../../build/icon.png?asset'
import { lockDown } from './security-policy'

export const ICON = icon
/** The page's own background, so that nothing flashes white before it has loaded. */
const BACKGROUND = '#0d1f1a'

/** A sandboxed window that shows `url`, and can go nowhere else. */
export function createWindow(url: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    minWidth: 360,
    minHeight: 480,
    backgroundColor: BACKGROUND,
    icon,
    // Alt shows the menu bar, and a right click offers most of it.
    autoHideMenuBar: true,
    ...options,
    webPreferences: {
      ...options.webPreferences,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  lockDown(window.webContents, url)
  // This also fails when the window is closed or reloaded early, which is no cause to stop.
  window.loadURL(url).catch(console.error)
  return window
}

export function bringForward(window: BrowserWindow): void {
  // The window is gone a moment before the host has stopped.
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.show()
}
