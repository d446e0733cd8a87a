// A stand-in for the part of Electron's API that the shell uses, written from Electron's docs.
// It shows what the shell asks of Electron, and nothing about what Electron then does.
import { EventEmitter, once } from 'node:events'

/** What the shell has done, and the few things that a test decides. */
export const system = Object.assign(new EventEmitter(), {
  locale: 'en-GB',
  firstInstance: true,
  paths: {},
  windows: [],
  questions: [],
  errors: [],
  awake: new Set(),
})

/** @returns Whether no listener called `preventDefault`. */
export function goesAhead(emitter, name, details) {
  let prevented = false
  emitter.emit(name, { ...details, preventDefault: () => (prevented = true) })
  return !prevented
}

let ready = false
const readiness = once(system, 'ready').then(() => void (ready = true))

function needsReady(what) {
  if (!ready) throw new Error(`${what} cannot be used before the app is ready`)
}

export const app = Object.assign(new EventEmitter(), {
  name: 'Backroom',
  isPackaged: true,
  commandLine: { appendSwitch() {} },
  whenReady: () => readiness,
  getLocale: () => (needsReady('getLocale'), system.locale),
  setPath(name, path) {
    if (ready) throw new Error('A path must be set before the app is ready')
    system.paths[name] = path
  },
  requestSingleInstanceLock: () => system.firstInstance,
  quit() {
    const open = system.windows.filter((window) => !window.isDestroyed())
    // Closing the last window brings the shell back here.
    if (open.length > 0) open.forEach((window) => window.close())
    else if (goesAhead(app, 'will-quit')) app.exit()
  },
  exit(code = 0) {
    system.exitCode = code
    system.emit('exit', code)
  },
})

class Session extends EventEmitter {
  setPermissionCheckHandler = (handler) => (this.checkPermission = handler)
  setPermissionRequestHandler = (handler) => (this.requestPermission = handler)
  setSpellCheckerEnabled = (enabled) => (this.spellChecking = enabled)
  setSpellCheckerLanguages = (languages) => (this.dictionaries = languages)
}

class WebContents extends EventEmitter {
  session = new Session()
  handlers = new Map()
  ipc = Object.assign(new EventEmitter(), { handle: this.handlers.set.bind(this.handlers) })
  setWindowOpenHandler = (handler) => (this.openWindow = handler)
}

export class BrowserWindow extends EventEmitter {
  webContents = new WebContents()
  focused = true
  minimized = false
  flashing = false
  destroyed = false

  constructor(options) {
    super()
    needsReady('BrowserWindow')
    this.options = options
    system.windows.push(this)
  }

  async loadURL(url) {
    this.url = url
    this.webContents.mainFrame = { origin: new URL(url).origin, parent: null }
    system.emit('loaded', this)
  }

  isFocused = () => this.focused
  isMinimized = () => this.minimized
  isDestroyed = () => this.destroyed
  flashFrame = (flag) => (this.flashing = flag)
  restore = () => (this.minimized = false)

  show() {
    this.focused = true
    this.emit('focus')
  }

  close() {
    if (goesAhead(this, 'close')) this.destroy()
  }

  destroy() {
    this.destroyed = true
    app.emit('window-all-closed')
  }
}

export const dialog = {
  showErrorBox: (title, content) => system.errors.push({ title, content }),
  showMessageBox: (window, options) =>
    new Promise((resolve) => {
      const press = (button) => resolve({ response: options.buttons.indexOf(button) })
      system.questions.push({ window, ...options, press })
    }),
}

export const Menu = {
  buildFromTemplate: (template) => (needsReady('Menu'), template),
  setApplicationMenu: (menu) => (system.menu = menu),
}

let blockers = 0
export const powerSaveBlocker = {
  start: () => (system.awake.add(blockers), blockers++),
  stop: (id) => system.awake.delete(id),
}

export const shell = { openPath: async (path) => void (system.shown = path) }

/** What a sandboxed preload gets from `require('electron')`, when it runs in that frame. */
export function rendererApi({ webContents }, senderFrame, world) {
  return {
    contextBridge: { exposeInMainWorld: (name, api) => (world[name] = api) },
    ipcRenderer: {
      invoke: async (channel) => webContents.handlers.get(channel)({ senderFrame }),
      send: (channel) => void webContents.ipc.emit(channel, { senderFrame }),
    },
  }
}
