import { defineConfig } from 'vitest/config'

const PURE = ['tests/{engine,renderer}/**/*.test.ts']

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core idle, which is half of a two-core machine.
    maxWorkers: '100%',
    projects: [
      // These change nothing outside themselves, so they can share one load of the engine.
      { extends: true, test: { name: 'pure', include: PURE, isolate: false } },
      { extends: true, test: { name: 'host', include: ['tests/**/*.test.ts'], exclude: PURE } },
    ],
  },
})
