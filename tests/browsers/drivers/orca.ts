import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, expect } from '@playwright/test'
import { launchOptions } from '../../e2e/support/launch'
import { findProgram } from '../../required-tools'
import type { DesktopSession } from './desktop-session'

export const ORCA_PROGRAMS = ['orca', 'openbox', 'chromium', 'pgrep']

/** Orca runs once for each user, and one that is running may be somebody's eyes. */
export function whyOrcaIsBusy() {
  const { status } = spawnSync('pgrep', ['-u', String(process.getuid?.()), '-x', 'orca'])
  return status === 0 ? 'Orca is running already' : undefined
}

const UNBUFFERED_LOG = 'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n'

/** The Orca screen reader, and a Chromium window for it to read. */
export async function openWithOrca(session: DesktopSession) {
  const log = join(session.home, 'orca.log')
  const settings = join(session.home, '.local/share/orca')
  mkdirSync(settings, { recursive: true })
  writeFileSync(join(settings, 'orca-customizations.py'), UNBUFFERED_LOG)
  // It logs what it would say also with no voice, so none is started.
  Object.assign(session.env, { ACCESSIBILITY_ENABLED: '1', SPEECHD_CMD: '/bin/false' })
  session.run('openbox')
  session.run('/usr/libexec/at-spi-bus-launcher', '--launch-immediately')
  session.run('orca', '--debug-file', log, '--disable', 'braille')

  /** All that Orca has said so far. */
  function spoken() {
    const text = existsSync(log) ? readFileSync(log, 'utf8') : ''
    return [...text.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)/gm)].map(([, line]) => line)
  }
  await expect.poll(spoken, { timeout: 60_000 }).not.toEqual([])

  const browser = await chromium.launch({
    executablePath: findProgram('chromium'),
    headless: false,
    args: [...launchOptions().args, '--force-renderer-accessibility'],
    env: session.env,
  })
  return { browser, spoken }
}
