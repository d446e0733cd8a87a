import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

export default defineConfig(base, {
  testDir: '.',
  testMatch: 'tap.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
})
