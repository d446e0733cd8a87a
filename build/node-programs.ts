import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/** Lets Node run the bundles wherever their folder ends up. */
export function nodePrograms(): Plugin {
  return {
    name: 'node-programs',
    generateBundle() {
      // Unpacked from an asar, the bots' worker is out of sight of the app's own package.json.
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "module" }\n' })
    },
    writeBundle({ dir = '' }) {
      // npm sets this only when it first links the command, and a rebuild would lose it.
      chmodSync(join(dir, 'backroom.js'), 0o755)
    },
  }
}
