import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { manualPages } from './build/manual-pages'

export default defineConfig({
  main: {
    build: {
      target: 'node20',
      rolldownOptions: {
        input: { backroom: 'main/cli/backroom.ts', 'bot-worker': 'main/table/bot-worker.ts' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue(), manualPages()],
    // The default is Electron's own Chromium, but phones load this page too.
    build: { target: 'es2022', minify: true, rolldownOptions: { input: 'renderer/index.html' } },
  },
})
