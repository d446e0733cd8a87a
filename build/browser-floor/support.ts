import { createRequire } from 'node:module'
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data'
import { FLOOR } from './floor'

export const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data')

/** A use of something that a browser of the floor lacks. */
export interface Finding {
  file: string
  line: number
  feature: string
  lacking: string[]
}

const versionOf = (text: string): number => parseFloat(text.replace('≤', ''))

/** The browsers of the floor that lack this feature. With `prefixes`, a prefixed form will do. */
export function browsersLacking(
  feature: Identifier | undefined,
  { prefixes = false } = {},
): string[] {
  const support = feature?.__compat?.support
  if (!support) return []
  const covers = (range: SimpleSupportStatement, version: number): boolean =>
    !range.flags &&
    !range.alternative_name &&
    (prefixes || !range.prefix) &&
    range.version_added !== false &&
    versionOf(range.version_added) <= version &&
    !(range.version_removed && versionOf(range.version_removed) <= version)

  return FLOOR.filter(
    ({ mdn: name, version }) =>
      ![support[name] ?? []].flat().some((range) => covers(range, version)),
  ).map(({ label, version }) => `${label} ${version}`)
}
