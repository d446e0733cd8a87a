import { afterEach, expect, it, vi } from 'vitest'
import { requireTool, whyNotInstalled } from './required-tools'

afterEach(() => vi.unstubAllEnvs())

it('fails a test that lacks its tool under CI', () => {
  vi.stubEnv('CI', 'true')
  const skip = vi.fn()
  expect(() => requireTool(skip, whyNotInstalled('node', 'no-such-tool'))).toThrow(
    'not installed: no-such-tool',
  )
  expect(skip).not.toHaveBeenCalled()
})

it('skips it with the reason elsewhere, and runs a test that has its tool', () => {
  vi.stubEnv('CI', '')
  const skip = vi.fn()
  requireTool(skip, whyNotInstalled('node'))
  requireTool(skip, whyNotInstalled('no-such-tool'))
  expect(skip.mock.calls).toEqual([[true, 'not installed: no-such-tool']])
})
