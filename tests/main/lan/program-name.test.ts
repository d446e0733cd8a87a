import { expect, it } from 'vitest'
import { programName } from '#main/lan/program-name'

it.each([
  ['win32', 'C:\\Program Files\\Backroom\\Backroom.exe', 'Backroom'],
  ['win32', 'C:\\backroom\\node_modules\\electron\\dist\\electron.exe', 'Electron'],
  ['win32', 'C:\\Program Files\\nodejs\\node.exe', 'Node.js JavaScript Runtime'],
  ['darwin', '/Applications/Backroom.app/Contents/MacOS/Backroom', 'Backroom'],
  [
    'darwin',
    '/backroom/node_modules/electron/dist/Electron.app/Contents/MacOS/Electron',
    'Electron',
  ],
  ['darwin', '/opt/homebrew/bin/node', 'node'],
])('the firewall help on %s calls %s "%s"', (platform, executable, name) => {
  expect(programName(executable, platform)).toBe(name)
})
