import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'

const read = (file) => readFileSync(file, 'utf8')

function filesIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name))
  expect(names).not.toEqual([])
  return names.map((name) => join(folder, name))
}

describe('the build', () => {
  it("imports electron in the app's entry alone", () => {
    const importers = filesIn('out/main', /\.js$/).filter((file) =>
      /^import .*["']electron["']/m.test(read(file)),
    )
    expect(importers).toEqual([join('out/main/index.js')])
  })

  it('has the same text, compressed, beside each text file of the page', () => {
    for (const file of filesIn('out/renderer', /\.(html|js|css|svg)$/)) {
      expect(String(gunzipSync(readFileSync(`${file}.gz`))) === read(file), file).toBe(true)
    }
  })

  it('inlines no font or picture, which would be loaded with the code whether or not it shows', () => {
    const files = filesIn('out/renderer', /\.(html|js|css)$/)
    expect(files.filter((file) => /data:(font|image)\/[^'"`]{200}/.test(read(file)))).toEqual([])
  })

  it('bundles no library that the credits do not name under its licence', () => {
    const licenses = read('out/main/licenses.md') + read('out/renderer/licenses.md')
    const bundled = [...licenses.matchAll(/^## (\S+) - \S+ \((.+)\)$/gm)]
    expect(bundled.map(([, name]) => name)).toEqual(expect.arrayContaining(['vue', 'ws']))

    const credited = [...read('docs/credits.md').matchAll(/^- ([\w.-]+): (.+)\.$/gm)].flatMap(
      ([, licence, names]) => names.split(/,? /).map((name) => `${name} (${licence})`),
    )
    const missing = bundled
      .map(([, name, licence]) => [name, name.split('/')[0]].map((each) => `${each} (${licence})`))
      .filter(([name, scope]) => !credited.includes(name) && !credited.includes(scope))
    expect(missing.map(([name]) => name)).toEqual([])
  })
})
