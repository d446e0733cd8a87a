import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/** These reach the page as fonts or copied shapes, so Vite's list of imports misses them. */
const PACKAGES = ['@fontsource/limelight', '@fontsource-variable/jost', 'world-atlas']

const ICONS = `Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured
and combined, under https://creativecommons.org/licenses/by/3.0/`

/** Adds the licences of the fonts and art to the file where Vite has put those of the code. */
export function artLicenses(fileName: string): Plugin {
  return {
    name: 'art-licenses',
    writeBundle({ dir = '' }) {
      const texts = PACKAGES.map((name) => [name, readFileSync(`node_modules/${name}/LICENSE`)])
      for (const [name, text] of [...texts, ['game-icons', ICONS]]) {
        appendFileSync(join(dir, fileName), `\n## ${name}\n\n${text}\n`)
      }
    },
  }
}
