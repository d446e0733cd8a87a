import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { atTable, button, giveName, openMenu, playBots } from '../../e2e/support/actions'
import { Desk } from '../client'
import { expect, test } from './fixtures'
import { LAPTOP } from './x11-desktop'

test('the page is held to its own host, with no Node and no permission', async ({ backroom }) => {
  const { app, page, port } = await backroom.launch()
  const home = page.url()
  const reach = await page.evaluate(() => [typeof require, typeof process, open('/')])
  expect(reach).toEqual(['undefined', 'undefined', null])
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  const clipboard = () => navigator.clipboard.readText().catch((error) => error.name)
  expect(await page.evaluate(clipboard)).toBe('NotAllowedError')
  expect(await app.evaluate(({ session }) => session.defaultSession.spellCheckerEnabled)).toBe(
    false,
  )

  // The page reloads itself when it is stale, which the window must let through.
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.reload())])

  const window = await app.browserWindow(page)
  for (const elsewhere of [`${home}table.json`, `http://localhost:${port}/`]) {
    const prevented = await window.evaluate(({ webContents }, url) => {
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      )
    }, elsewhere)
    expect(prevented, elsewhere).toBe(true)
  }

  // Only the main process can put another origin in the window, and even that one gets no key.
  const answer = await window.evaluate(async ({ webContents }, url) => {
    await webContents.loadURL(url)
    return webContents.executeJavaScript('backroom.ownerKey().catch(String)')
  }, `http://localhost:${port}/table.json`)
  expect(answer).toContain('own page')
})

test('the app exports and imports a game, stays awake for a table, and stops cleanly', async ({
  backroom,
}) => {
  const { app, page, port } = await backroom.launch()
  const awake = () =>
    app.evaluate(({ powerSaveBlocker }) => [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)))
  expect(await awake()).toBe(false)
  await giveName(page, 'Anna')
  await playBots(page, 'prohis', { rivals: 2, level: 'Easy' })
  expect(await awake()).toBe(true)

  // Given a path, Electron shows no save dialog.
  const file = join(backroom.data, 'exported.jsonl')
  await app.evaluate(({ session }, path) => {
    session.defaultSession.once('will-download', (_, item) => item.setSavePath(path))
  }, file)
  await button(await openMenu(page), 'Home').click()
  await button(page, 'Export').click()
  await button(page.getByRole('dialog'), 'Export').click()
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toMatch(/"prohis".*\n$/s)
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import').click(),
  ])
  await chooser.setFiles(file)
  await expect(page.getByText('The game was imported.')).toBeVisible()
  await button(page, 'Back to the table').click()
  await atTable(page)

  const owner = await Desk.open(port, await page.evaluate(() => window.backroom.ownerKey()))
  await owner.request({ type: 'closeTable' })
  expect(await awake()).toBe(false)
  await app.close()
  expect(existsSync(join(backroom.data, 'host.lock'))).toBe(false)
})

test('the first window has no menu strip and fits the home screen, and the next opens as it was left', async ({
  backroom,
  desktop,
}) => {
  const first = await backroom.launch()
  await expect(first.page.getByTestId('home')).toBeVisible()
  expect(await first.window.evaluate((it) => it.isMenuBarVisible())).toBe(false)
  const overflow = () => document.documentElement.scrollHeight - innerHeight
  await expect.poll(() => first.page.evaluate(overflow)).toBe(0)

  await desktop.run('wmctrl', '-F', '-r', 'Backroom', '-e', '0,200,100,900,600')
  const boundsOf = ({ window }) => window.evaluate((it) => it.getContentBounds())
  await expect.poll(() => boundsOf(first)).toMatchObject({ width: 900, height: 600 })
  const left = await boundsOf(first)
  await desktop.focus('Backroom')
  await desktop.run(
    'xdotool',
    'mousemove',
    '500',
    '300',
    'keydown',
    'ctrl',
    'click',
    '4',
    'keyup',
    'ctrl',
  )
  await expect.poll(() => first.page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.1)
  await desktop.press('F11')
  await expect.poll(() => boundsOf(first)).toEqual(LAPTOP)
  await first.app.close()

  const second = await backroom.launch()
  await expect.poll(() => boundsOf(second)).toEqual(LAPTOP)
  await expect.poll(() => second.page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.1)
  await desktop.focus('Backroom')
  await desktop.press('F11')
  await expect.poll(() => boundsOf(second)).toEqual(left)
})

test('full screen and zoom work by their keys, and paste by a right click', async ({
  backroom,
  desktop,
}) => {
  await desktop.plugInTelevision()
  const { page, window } = await backroom.launch()
  await desktop.focus('Backroom')

  await desktop.copy('192.168.1.20')
  const field = page.getByLabel('Join by address')
  const [box, content] = [
    await field.boundingBox(),
    await window.evaluate((it) => it.getContentBounds()),
  ]
  const [x, y] = [content.x + box.x + 20, content.y + box.y + 20].map((at) =>
    String(Math.round(at)),
  )
  // The menu opens a moment after the click, and Paste is the first item that an empty field enables.
  await expect(async () => {
    await desktop.run('xdotool', 'key', 'Escape', 'mousemove', x, y, 'click', '3', 'sleep', '1')
    await desktop.press('Down', 'Return')
    await expect(field).toHaveValue(/^192\.168\.1\.20/, { timeout: 3000 })
  }).toPass()

  // On a large display the page sizes its text by the viewport, and zoom must work there too.
  await desktop.run('wmctrl', '-F', '-r', 'Backroom', '-e', '0,1500,100,-1,-1')
  await expect.poll(() => window.evaluate((it) => it.getBounds().x)).toBeGreaterThan(LAPTOP.width)
  await desktop.press('F11')
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1920, 1080])
  const textPixels = () =>
    page.evaluate(
      () => devicePixelRatio * parseFloat(getComputedStyle(document.documentElement).fontSize),
    )
  const normal = await textPixels()
  const factors = { 'ctrl+equal': 1.1, 'ctrl+plus': 1.25, 'ctrl+0': 1, 'ctrl+minus': 0.9 }
  for (const [keys, factor] of Object.entries(factors)) {
    await desktop.press(keys)
    await expect.poll(textPixels).toBeCloseTo(normal * factor, 0)
  }
})

test('the menu follows the system’s language, and opens the log’s folder', async ({ backroom }) => {
  const { app } = await backroom.launch({ language: 'it' })
  const opened = await app.evaluate(({ Menu, shell }) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    return new Promise((resolve) => {
      // A file manager would outlive the test.
      shell.openPath = async (path) => resolve(path)
      items.find(({ label }) => label === 'Mostra la cartella dei log').click()
    })
  })
  expect(opened).toBe(join(backroom.data, 'logs'))
  expect(existsSync(opened)).toBe(true)
})
