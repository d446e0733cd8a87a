import { defineConfig } from '@playwright/test'
import { launchOptions } from './tests/e2e/support/launch'

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  retries: 0,
  // A test mostly waits for one page at a time, so each core can take one.
  workers: '100%',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 20_000 },
})
