import { screen, type BrowserWindow, type Display } from 'electron'
import type { Host } from '../host'
import { t } from './messages'
import { bringForward, createWindow } from './window'

const BIG_SCREEN = '#watch'
/** The share of the display that the window takes when it is not full screen. */
const WINDOWED = 0.5

/** The big screen in a second window: full screen on another display, if there is one. */
export class Television {
  #window: BrowserWindow | undefined

  constructor(
    readonly ownerWindow: BrowserWindow,
    readonly host: Pick<Host, 'ownerLink' | 'screenPass'>,
    readonly onChange: () => void,
  ) {
    ownerWindow.on('closed', () => this.close())
    // The cable is often plugged in after the button was pressed.
    screen.on('display-added', () => this.#place())
    screen.on('display-removed', () => this.#place())
  }

  get isOpen(): boolean {
    return this.#window !== undefined
  }

  open(language: string): void {
    if (this.#window) return bringForward(this.#window)
    const query = new URLSearchParams({ lang: language, pass: this.host.screenPass })
    const url = `${new URL(this.host.ownerLink).origin}/?${query}${BIG_SCREEN}`
    const window = createWindow(url, {
      title: t('televisionTitle'),
      show: false,
      minHeight: 200,
      // With no preload and a session of its own, it can reach neither the key nor a seat's token.
      webPreferences: { partition: 'persist:television', backgroundThrottling: false },
    })
    this.#window = window
    window.on('page-title-updated', (event) => event.preventDefault())
    window.on('closed', () => {
      this.#window = undefined
      this.onChange()
    })
    // "Leave the big screen" would otherwise offer a seat, and show its hand to the room.
    window.webContents.on('did-navigate-in-page', (_, to) => {
      if (!to.endsWith(BIG_SCREEN)) window.close()
    })
    this.#place()
    this.onChange()
  }

  close(): void {
    this.#window?.destroy()
  }

  #place(): void {
    const window = this.#window
    if (!window) return
    const own = screen.getDisplayMatching(this.ownerWindow.getBounds())
    const others = screen.getAllDisplays().filter(({ id }) => id !== own.id)
    const other = others.find(({ internal }) => !internal) ?? others[0]
    const hadFocus = this.ownerWindow.isFocused()

    const move = (): void => {
      window.setBounds(windowedOn(other ?? own))
      // The owner goes on playing in their own window, so it keeps the focus.
      window.showInactive()
      if (!other) return
      // Some window managers hand the focus to a window that goes full screen.
      if (hadFocus) window.once('enter-full-screen', () => this.ownerWindow.focus())
      window.setFullScreen(true)
    }
    // A full-screen window cannot be moved, and on macOS it takes a moment to leave that state.
    if (window.isFullScreen()) window.once('leave-full-screen', move).setFullScreen(false)
    else move()
  }
}

/** 16:9, in the display's lower right corner. */
function windowedOn({ workArea }: Display): Electron.Rectangle {
  const width = Math.round(Math.min(workArea.width, (workArea.height * 16) / 9) * WINDOWED)
  const height = Math.round((width * 9) / 16)
  const [x, y] = [workArea.x + workArea.width - width, workArea.y + workArea.height - height]
  return { x, y, width, height }
}
