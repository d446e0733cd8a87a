import { win32 } from 'node:path'

/** What a firewall calls this executable. `npm start` runs Electron, and `backroom host` Node. */
export function programName(executable: string, platform: NodeJS.Platform): string {
  // Windows' rules for paths take both kinds of slash.
  const { name } = win32.parse(executable)
  if (/^backroom$/i.test(name)) return 'Backroom'
  if (/^electron$/i.test(name)) return 'Electron'
  // Windows lists a program by its description, and macOS by its file name.
  return platform === 'win32' ? 'Node.js JavaScript Runtime' : name
}
