import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron'
import { words, type Role } from './words'

const LINE: Item = { type: 'separator' }

export function installMenu(dataDir: string): void {
  const { menus, roles, dataFolder } = words()
  // Electron's own labels are English only.
  const items = (...names: Role[]): Item[] => names.map((role) => ({ role, label: roles[role] }))

  const own: Item[] = [
    { label: dataFolder, click: () => void shell.openPath(dataDir) },
    LINE,
    ...(process.platform === 'darwin' ? items('hide', 'minimize', 'close') : []),
    ...items('quit'),
  ]
  // On macOS the keys for these work only through the menu.
  const edit = [...items('undo', 'redo'), LINE, ...items('cut', 'copy', 'paste', 'selectAll')]
  const view = [
    ...items('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
    LINE,
    ...items('reload'),
    ...(app.isPackaged ? [] : items('toggleDevTools')),
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { label: app.name, submenu: own },
      { label: menus.edit, submenu: edit },
      { label: menus.view, submenu: view },
    ]),
  )
}
