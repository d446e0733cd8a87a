import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type UserConfig } from 'electron-vite'
import { artLicenses } from './build/art-licenses'
import { BUILD_TARGETS } from './build/browser-floor/floor'
import { browserNotices } from './build/browser-notices'
import { compileHints } from './build/compile-hints'
import { manualPages } from './build/manual-pages'
import { nodePrograms } from './build/node-programs'
import { precompress } from './build/precompress'

const license = { fileName: 'licenses.md' }

const SHARED_MESSAGES = /renderer[\\/]locales[\\/]([\w-]+)[\\/](?!(?:language|bots)\.)\w+\.json$/

const main = {
  plugins: [nodePrograms()],
  // These drop ws's optional native add-ons, which a bundle cannot carry.
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
  build: {
    target: 'node20',
    license,
    rolldownOptions: {
      input: {
        index: 'main/index.ts',
        backroom: 'main/cli/backroom.ts',
        'bot-worker': 'main/table/bots/bot-worker.ts',
      },
      // Flat, so that the page and the worker are at the same place from every chunk.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
} satisfies UserConfig['main']

const preload = {
  build: {
    // A sandboxed preload is one CommonJS file.
    rolldownOptions: {
      input: 'preload/index.ts',
      output: { format: 'cjs', entryFileNames: '[name].cjs' },
    },
  },
} satisfies UserConfig['preload']

export const renderer = {
  root: 'renderer',
  plugins: [
    vue({ features: { optionsAPI: false } }),
    browserNotices(),
    manualPages(),
    compileHints(),
    precompress(),
    artLicenses(license.fileName),
  ],
  define: {
    __VUE_I18N_LEGACY_API__: 'false',
    __VUE_I18N_FULL_INSTALL__: 'false',
    __INTLIFY_PROD_DEVTOOLS__: 'false',
  },
  build: {
    // The default is Electron's own Chromium, but phones load this page too.
    // electron-vite takes only one `target`, so the browsers are given to the bundler below.
    target: 'es2022',
    cssTarget: BUILD_TARGETS,
    minify: true,
    // The page's security policy allows no data: address.
    assetsInlineLimit: 0,
    license,
    rolldownOptions: {
      input: resolve('renderer/index.html'),
      transform: { target: BUILD_TARGETS },
      // A language's shared messages arrive in one request. Its name is in every first load.
      output: {
        codeSplitting: {
          groups: [{ debugName: 'languages', name: (file) => SHARED_MESSAGES.exec(file)?.[1] }],
        },
      },
    },
  },
} satisfies UserConfig['renderer']

export default defineConfig(({ mode }) => {
  if (mode === 'host') return { main }
  if (mode === 'page') return { renderer }
  return { main, preload, renderer }
})
