import { expect, test } from 'vitest'
import { checkSources } from '../../build/browser-floor/check'

const SOURCES = {
  'new.ts': `
    export const sorted = [2, 1].toSorted()
    export const shown = document.body.checkVisibility()
    export const groups = Object.groupBy([1], String)
    export const digits = /(?<=a)\\d/
    export const idle = requestIdleCallback(() => {})`,
  'fine.ts': `
    const ours = { with: (count: number) => count, toSorted: () => [] }
    export const all = [ours.with(1), ours.toSorted(), [1].findLast(Boolean), [1].at(-1)]
    export const guarded = navigator.vibrate?.(1)`,
  'new.css': `
    a { color: color-mix(in srgb, var(--a), red) }
    b { grid-template: subgrid / subgrid; height: 2lh }
    @starting-style { i { opacity: 0 } }
    :popover-open { anchor-name: --a }`,
  'fine.css': `
    a:has(b) { height: 100dvh; container-type: size; text-wrap: balance; --subgrid: 1 }
    b { background: conic-gradient(from 2deg, red, blue); backdrop-filter: blur(1px) }
    @supports (grid-template-rows: subgrid) { i { grid-template-rows: subgrid } }`,
  'Card.vue': `<script setup lang="ts">
    defineProps<{ cards: number[] }>()
    </script>
    <template>{{ cards.toReversed() }}</template>
    <style>a { color: light-dark(red, blue) }</style>`,
}

test('the lint finds what the oldest browsers lack, and nothing else', () => {
  const findings = checkSources(new Map(Object.entries(SOURCES)))
  const found = new Set(findings.map(({ file, line, feature }) => `${file}:${line} ${feature}`))
  expect([...found].sort()).toEqual([
    'Card.vue:4 toReversed',
    'Card.vue:5 light-dark()',
    'new.css:2 color-mix()',
    'new.css:3 grid-template: subgrid',
    'new.css:3 lh',
    'new.css:4 @starting-style',
    'new.css:5 :popover-open',
    'new.css:5 anchor-name',
    'new.ts:2 toSorted',
    'new.ts:3 checkVisibility',
    'new.ts:4 groupBy',
    'new.ts:5 a lookbehind',
    'new.ts:6 requestIdleCallback',
  ])
  expect(findings.find(({ feature }) => feature === 'toSorted').lacking).toEqual(['Chromium 108'])
})
