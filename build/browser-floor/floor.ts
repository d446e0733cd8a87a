import browserslist from 'browserslist'

/** Browserslist's names, as MDN's data and the bundler spell them. */
const BROWSERS = {
  chrome: { mdn: 'chrome', target: 'chrome', label: 'Chromium' },
  firefox: { mdn: 'firefox', target: 'firefox', label: 'Firefox' },
  safari: { mdn: 'safari', target: 'safari', label: 'Safari' },
  ios_saf: { mdn: 'safari_ios', target: 'ios', label: 'iOS' },
} as const

/** The oldest browsers that the page must run in, from `browserslist` in package.json. */
export const FLOOR = browserslist().map((entry) => {
  const [name, version] = entry.split(' ') as [keyof typeof BROWSERS, string]
  return { ...BROWSERS[name], version: parseFloat(version) }
})

/** For the bundler, which rewrites newer syntax and adds CSS prefixes, but adds no feature. */
export const BUILD_TARGETS = FLOOR.map(({ target, version }) => `${target}${version}`)
