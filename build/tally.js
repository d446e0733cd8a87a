/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/** @type {Tally} */
export const NO_TESTS = { passed: 0, failed: 0, skipped: 0 }

/**
 * @param {{ numTotalTests: number, numPassedTests: number, numFailedTests: number }} report
 * @returns {Tally}
 */
export function vitestTally({ numTotalTests, numPassedTests: passed, numFailedTests: failed }) {
  return { passed, failed, skipped: numTotalTests - passed - failed }
}

/**
 * @param {{ stats: { expected: number, flaky: number, unexpected: number, skipped: number } }} report
 * @returns {Tally}
 */
export function playwrightTally({ stats }) {
  return { passed: stats.expected + stats.flaky, failed: stats.unexpected, skipped: stats.skipped }
}

/**
 * A step that fails with no failing test, such as the linter, counts as one failure.
 * @param {{ ok: boolean, tally: Tally }[]} steps
 * @returns {Tally}
 */
export function total(steps) {
  return steps.reduce(
    (sum, { ok, tally }) => ({
      passed: sum.passed + tally.passed,
      failed: sum.failed + Math.max(tally.failed, ok ? 0 : 1),
      skipped: sum.skipped + tally.skipped,
    }),
    NO_TESTS,
  )
}
