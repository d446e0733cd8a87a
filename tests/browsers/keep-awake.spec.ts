import { spawnSync } from 'node:child_process'
import { createInterface } from 'node:readline'
import { SIZES } from '../e2e/support/browser'
import { extrasTable } from '../e2e/support/extras'
import { expect, test } from '../e2e/support/fixtures'
import { requireLinuxTool } from '../required-tools'
import { DesktopSession } from './drivers/desktop-session'
import { openWebKit, whyNoWebKit } from './drivers/webkit'

/** The system's own, which has the bindings for D-Bus. */
const PYTHON = '/usr/bin/python3'

// WebKit is the engine that asks most of a video before it keeps the screen lit.
test('WebKit keeps the screen lit for as long as a game is on show', async ({ host }) => {
  const hasBindings = spawnSync(PYTHON, ['-c', 'import gi']).status === 0
  requireLinuxTool(
    test.skip,
    whyNoWebKit() ?? (hasBindings ? undefined : 'not installed: python3-gi'),
  )
  const session = await DesktopSession.start()
  try {
    const calls: string[] = []
    const saver = session.run(PYTHON, 'tests/browsers/drivers/screen-saver.py')
    createInterface(saver.stdout).on('line', (line) => calls.push(line))
    const expectLast = (call: string) =>
      expect.poll(() => calls.at(-1), { timeout: 60_000 }).toBe(call)
    await expectLast('Ready')

    const [anna] = await extrasTable(host, 'prohis', 'Anna', 'Bruno', 'Carla')
    await anna.exchange({ type: 'start' })
    const webkit = await openWebKit(session, SIZES.desktop)
    await webkit.goto(`http://[::ffff:127.0.0.1]:${host.port}/#watch`)
    await expectLast('Inhibit')
    await anna.exchange({ type: 'backToLobby' })
    await expectLast('UnInhibit')
  } finally {
    await session.stop()
  }
})
