import {
  app,
  BrowserWindow,
  Menu,
  shell,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
} from 'electron'
import { t, type MessageKey } from './messages'
import { zoom, type ZoomStep } from './zoom'

type Role = Extract<Item['role'], RoleOf<MessageKey>>
type RoleOf<Key> = Key extends `menu.${infer Name}` ? Name : never

export interface Folders {
  data: string
  logs: string
}

const LINE: Item = { type: 'separator' }

/** The menu bar, and each window's menu for a right click. */
export function installMenus(folders: Folders): void {
  const own = [
    ...folderItems(folders),
    LINE,
    ...(process.platform === 'darwin' ? roles('hide', 'minimize', 'close') : []),
    ...roles('quit'),
  ]
  // On macOS the keys for these work only through the menu.
  const edit = [...roles('undo', 'redo'), LINE, ...roles('cut', 'copy', 'paste', 'selectAll')]
  const view = [
    ...viewItems(),
    ...otherZoomKeys(),
    LINE,
    ...roles('reload'),
    ...(app.isPackaged ? [] : roles('toggleDevTools')),
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { label: app.name, submenu: own },
      { label: t('menu.edit'), submenu: edit },
      { label: t('menu.view'), submenu: view },
    ]),
  )

  app.on('browser-window-created', (_, window) => {
    window.webContents.on('context-menu', (_, clicked) => {
      Menu.buildFromTemplate(contextItems(clicked, folders)).popup({ window })
    })
  })
}

function contextItems(clicked: ContextMenuParams, folders: Folders): Item[] {
  const { isEditable, selectionText, editFlags } = clicked
  if (isEditable) {
    return [
      { ...role('cut'), enabled: editFlags.canCut },
      { ...role('copy'), enabled: editFlags.canCopy },
      { ...role('paste'), enabled: editFlags.canPaste },
      role('selectAll'),
    ]
  }
  const copy = selectionText ? [role('copy'), LINE] : []
  return [...copy, ...viewItems(), LINE, ...folderItems(folders)]
}

/** Electron's own labels are English only. */
function role(name: Role): Item {
  return { role: name, label: t(`menu.${name}`) }
}

function roles(...names: Role[]): Item[] {
  return names.map(role)
}

function folderItems({ data, logs }: Folders): Item[] {
  return [
    { label: t('menu.dataFolder'), click: () => void shell.openPath(data) },
    { label: t('menu.logFolder'), click: () => void shell.openPath(logs) },
  ]
}

function viewItems(): Item[] {
  return [
    role('togglefullscreen'),
    zoomItem('in', 'CommandOrControl+Plus'),
    zoomItem('out', 'CommandOrControl+-'),
    zoomItem('reset', 'CommandOrControl+0'),
  ]
}

/** As in a browser: + without Shift, and the number pad. */
function otherZoomKeys(): Item[] {
  return [
    zoomItem('in', 'CommandOrControl+='),
    zoomItem('in', 'CommandOrControl+numadd'),
    zoomItem('out', 'CommandOrControl+numsub'),
  ].map((item) => ({ ...item, visible: false }))
}

function zoomItem(step: ZoomStep, accelerator: string): Item {
  const labels = { in: 'menu.zoomIn', out: 'menu.zoomOut', reset: 'menu.resetZoom' } as const
  return {
    label: t(labels[step]),
    accelerator,
    click: (_, window) => window instanceof BrowserWindow && zoom(window.webContents, step),
  }
}
