import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'
import { launchOptions } from '../e2e/support/launch'

export default defineConfig(base, {
  testDir: '.',
  testMatch: 'tap.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
  // No finger is quicker than this from one tap to the next.
  use: { launchOptions: { ...launchOptions(), slowMo: 200 } },
})
