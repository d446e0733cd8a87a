import type { Identifier } from '@mdn/browser-compat-data'
import postcss, { type AtRule, type Node } from 'postcss'
import { browsersLacking, mdn, type Finding } from './support'

/** A browser that ignores one of these still shows a page that reads and works the same. */
const COSMETIC = new Set([
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  'content-visibility',
  'contain-intrinsic-height',
  'contain-intrinsic-size',
  'cursor',
  'forced-color-adjust',
  'scrollbar-color',
  'scrollbar-gutter',
  'scrollbar-width',
  'selection',
  'text-size-adjust',
  'text-wrap',
])

const { properties, selectors, types } = mdn.css as Record<string, Identifier>
const atRules = mdn.css['at-rules'] as Identifier

/** Functions and units, which MDN files under the type that they make. */
const FUNCTIONS = { ...types?.color, ...types?.image, ...types?.gradient, ...types } as Identifier
const UNITS = types?.length as Identifier

const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name]) => name as string)

function isUnderSupports(node: Node | undefined): boolean {
  return (
    node !== undefined && ((node as AtRule).name === 'supports' || isUnderSupports(node.parent))
  )
}

/** Checks a style sheet that starts at `firstLine` of its file. `@supports` excuses what it holds. */
export function checkStyles(file: string, css: string, firstLine = 1): Finding[] {
  const findings: Finding[] = []
  postcss.parse(css).walk((node) => {
    if (isUnderSupports(node)) return
    function check(feature: string, data: Identifier | undefined): void {
      const lacking = browsersLacking(data, { prefixes: true })
      const line = firstLine + (node.source?.start?.line ?? 1) - 1
      if (lacking.length > 0) findings.push({ file, line, feature, lacking })
    }

    if (node.type === 'atrule') {
      const rule = atRules[node.name]
      check(`@${node.name}`, rule)
      for (const name of matches(node.params, /\((?:min-|max-)?([a-z-]+)/g))
        check(`@${node.name} (${name})`, rule?.[name])
      if (/\bstyle\(/.test(node.params))
        check('@container style()', rule?.style_queries_for_custom_properties)
    } else if (node.type === 'rule') {
      for (const name of matches(node.selector, /:([a-z][a-z-]*)/g))
        if (!COSMETIC.has(name)) check(`:${name}`, selectors?.[name])
    } else if (node.type === 'decl' && !COSMETIC.has(node.prop)) {
      const { prop } = node
      const value = node.value.replace(/url\(.*?\)|(['"]).*?\1|--[\w-]+/g, '')
      check(prop, properties?.[prop])
      // MDN lists a shorthand's keywords under its longhands.
      const longhand = /^grid(-template)?$/.test(prop) ? 'grid-template-columns' : prop
      for (const word of matches(value, /(?<![\w#.-])([a-z][a-z-]*)(?![\w(-])/g))
        check(`${prop}: ${word}`, properties?.[longhand]?.[word])
      for (const name of matches(value, /([a-z][a-z\d-]*)\(/g)) check(`${name}()`, FUNCTIONS[name])
      for (const unit of matches(value, /(?<![\w#])[\d.]+([a-z]+)\b/g)) check(unit, UNITS[unit])
      if (/(?<!gradient)\(\s*from\s/.test(value))
        check('a relative colour', types?.color?.rgb?.relative_syntax)
    }
  })
  return findings
}
