import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, type Page } from '@playwright/test'
import { electronBinary, hasDisplay } from '../../../build/electron-binary.js'
import { playProhis } from '../../e2e/prohis/flow'
import { atTable, button, giveName, openMenu, playBots, setPace } from '../../e2e/support/actions'
import { expectScoresAsSaved } from '../../e2e/support/checks'
import { expect, test } from '../../e2e/support/fixtures'
import { scratchFolder } from '../host-process'

async function deal(window: Page) {
  await giveName(window, 'Anna')
  await playBots(window, 'prohis', { rivals: 2, level: 'Easy' })
  await setPace(window, 'Instant')

  // The page reloads itself when it is stale, which the window must let through.
  await Promise.all([window.waitForEvent('load'), window.evaluate(() => location.reload())])
  await atTable(window)
}

/** `download` resolves with the path of the next file that is downloaded. */
async function exportAndImport(window: Page, download: () => Promise<string>) {
  await button(await openMenu(window), 'Home').click()
  await button(window, 'Export').click()
  const confirm = button(window.getByRole('dialog'), 'Export')
  const [file] = await Promise.all([download(), confirm.click()])
  expect(readFileSync(file, 'utf8')).toContain('"prohis"')

  const [chooser] = await Promise.all([
    window.waitForEvent('filechooser'),
    button(window, 'Import').click(),
  ])
  await chooser.setFiles(file)
  await expect(window.getByText('The game was imported.')).toBeVisible()
}

test('the real app deals against bots, exports and imports the game, finishes it, and stops cleanly', async () => {
  test.skip(!electronBinary(), 'the Electron binary is not installed: `npx install-electron`')
  test.skip(!hasDisplay(process.platform, process.env), 'there is no display')
  test.slow()

  const data = scratchFolder()
  const args = ['.', '--lang=en-US', '--loopback', '--port', '0', '--data', data]
  const app = await _electron.launch({ args })
  try {
    const window = await app.firstWindow()
    await window.emulateMedia({ reducedMotion: 'reduce' })
    await deal(window)
    const reach = await window.evaluate(() => [typeof require, typeof process, open('/')])
    expect(reach).toEqual(['undefined', 'undefined', null])
    expect(await window.evaluate(() => Notification.requestPermission())).toBe('denied')

    // Given a path, Electron shows no save dialog.
    const file = join(data, 'exported.jsonl')
    await app.evaluate(({ session }, path) => {
      session.defaultSession.once('will-download', (_, item) => item.setSavePath(path))
    }, file)
    await exportAndImport(window, async () => {
      await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toMatch(/\n$/)
      return file
    })

    await button(window, 'Back to the table').click()
    await playProhis([window])
    await expectScoresAsSaved(data, window)
  } finally {
    await app.close()
  }
  expect(existsSync(join(data, 'host.lock'))).toBe(false)
  rmSync(data, { recursive: true, maxRetries: 3 })
})

test("the app's page in Chromium, not Electron, takes its key from the bridge, exports and imports", async ({
  page,
  host,
}) => {
  await page.addInitScript((key) => {
    window.backroom = { ownerKey: async () => key, callAttention() {} }
  }, host.key)
  const home = `http://127.0.0.1:${host.port}/`
  await page.goto(home)
  const navigations = []
  page.on('request', (request) => request.isNavigationRequest() && navigations.push(request.url()))

  await deal(page)
  await exportAndImport(page, async () => (await page.waitForEvent('download')).path())
  await button(page, 'Back to the table').click()
  await atTable(page)
  // The window would stop any other.
  expect(navigations).toEqual([home])
})
