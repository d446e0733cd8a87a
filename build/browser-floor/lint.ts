// Part of `npm run lint`: fails if the page uses what one of the oldest supported browsers lacks.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkSources } from './check'

// The page runs the engine too, for its previews and its hints.
const files = ['renderer', 'engine'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|vue|css)$/.test(name))
    .map((name) => join(folder, name)),
)

const findings = checkSources(new Map(files.map((file) => [file, readFileSync(file, 'utf8')])))
for (const { file, line, feature, lacking } of findings)
  console.error(`${file}:${line}  ${feature} is missing from ${lacking.join(', ')}`)
if (findings.length > 0) {
  console.error('docs/browsers.md says what to use instead.')
  process.exitCode = 1
}
