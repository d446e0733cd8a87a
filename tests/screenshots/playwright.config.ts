import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

export default defineConfig(base, {
  testDir: '.',
  testMatch: '*.scene.ts',
  outputDir: '../../test-results',
  timeout: 600_000,
})
