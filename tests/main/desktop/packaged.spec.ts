import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { listPackage } from '@electron/asar'
import { expect } from '@playwright/test'
import { playProhis, playPrompt } from '../../e2e/prohis/flow'
import { addBots, atTable, button, hostTable, inviteOf } from '../../e2e/support/actions'
import { joinNearby, setPace, sit, start } from '../../e2e/support/actions'
import { expectScoresAsSaved } from '../../e2e/support/checks'
import { board, look } from '../../e2e/prohis/seat'
import { test as withWifi } from '../../lan/browsers'
import { requireLinuxTool, whyNotInstalled } from '../../required-tools'
import { whyNoElectron } from './fixtures'
import { Computer, packageApp } from './packaged-app'
import { whyNoDesktop } from './x11-desktop'

let packaged: { folder: string; app: string }

const test = withWifi.extend<{ newComputer: () => Promise<Computer> }>({
  newComputer: async ({ wifi }, use, { skip }) => {
    requireLinuxTool(skip, whyNoDesktop() ?? whyNotInstalled('dbus-daemon', 'dunst'))
    const computers: Computer[] = []
    await use(async () => {
      const computer = new Computer(await wifi.device(), join(packaged.app, 'backroom'))
      computers.push(computer)
      await computer.logIn()
      return computer
    })
    await Promise.all(computers.map((computer) => computer.close()))
  },
})

test.beforeAll(async () => {
  requireLinuxTool(test.skip, whyNoElectron())
  packaged = await packageApp()
})
test.afterAll(() => packaged && rmSync(packaged.folder, { recursive: true }))

test('the packaged app holds only what it needs, in under 5 MB, with the licences beside it', () => {
  const resources = join(packaged.app, 'resources')
  const paths = listPackage(join(resources, 'app.asar'))
  const needed = /^\/(package\.json$|out$|out\/(main|preload|renderer)\b)/
  expect(paths.filter((path) => !needed.test(path))).toEqual([])
  expect(paths.filter((path) => /\.(ts|map)$|backroom\.js|node_modules/.test(path))).toEqual([])

  const files = readdirSync(resources, { recursive: true }).map((name) => join(resources, name))
  expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(5_000_000)

  const licence = (name) => readFileSync(join(resources, 'licenses', name), 'utf8')
  expect(licence('backroom.txt')).toContain('MIT')
  expect(licence('host.md')).toContain('## ws ')
  expect(licence('page.md')).toContain('SIL OPEN FONT LICENSE')
})

async function expectSandboxed({ browser, process }: Computer) {
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const renderer = processInfo.find(({ type }) => type === 'renderer').id
  const status = (pid) => readFileSync(`/proc/${pid}/status`, 'utf8')
  const filters = (pid) => Number(/^Seccomp_filters:\s+(\d+)/m.exec(status(pid))[1])
  const network = (pid) => readlinkSync(`/proc/${pid}/ns/net`)
  expect(status(process.pid)).not.toMatch(/^Uid:\s+0\s/m)
  expect(filters(renderer)).toBeGreaterThan(filters(process.pid))
  expect(network(renderer)).not.toBe(network(process.pid))
}

test('two packaged apps meet by mDNS, and finish a game with a phone and a hard bot through a kill', async ({
  wifi,
  newComputer,
}) => {
  test.slow()
  const [anna, bruno, phone] = await Promise.all([newComputer(), newComputer(), wifi.phone()])
  const title = 'Backroom'

  await test.step('the fuses and the sandbox are on', async () => {
    // Without the fuses, the first would make the app plain Node, and the others open a debugger.
    const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--inspect=0' }
    await Promise.all([anna.open(['--inspect=0'], env), bruno.open()])
    await expect(anna.page.getByTestId('home')).toBeVisible()
    expect(anna.output).not.toContain('Debugger listening')
    await expectSandboxed(anna)
    await anna.desktop.focus(title)
  })

  const carla = await test.step('they meet, and are dealt in', async () => {
    await hostTable(anna.page, 'prohis', 'Anna')
    await joinNearby(bruno.page, 'Anna')
    await sit(bruno.page, 'Bruno')
    const page = await phone.open(await inviteOf(anna.page))
    await sit(page, 'Carla')
    await addBots(anna.page, 1, 'Hard')
    await setPace(anna.page, 'Instant')
    await start(anna.page, bruno.page, page)
    return page
  })
  const play = (until?) => playProhis([anna.page, bruno.page, carla], { hands: 'quick', until })
  const turnOf = (wanted: number) => (sight) => sight.seat === wanted && sight.phase === 'turn'

  await test.step('a turn in the background is notified, and a second launch brings the app forward', async () => {
    await play(turnOf(2))
    expect(anna.notifications).toBe('')
    await anna.desktop.run('xdotool', 'getactivewindow', 'windowminimize')
    await expect.poll(() => anna.desktop.focusedTitle()).toBeUndefined()
    await expect(async () => {
      for (const guest of [carla, bruno.page]) await playPrompt(guest, { hands: 'quick' })
      expect(anna.notifications).toContain("body: 'It is your move.'")
    }).toPass({ intervals: [100], timeout: 60_000 })

    expect(await once(anna.run(), 'exit')).toEqual([0, null])
    await expect.poll(() => anna.desktop.focusedTitle()).toBe(title)
    expect(await anna.desktop.titles()).toEqual([title])
  })

  await test.step('a killed app resumes, and its guests return by themselves', async () => {
    await play(turnOf(2))
    const before = await look(carla)
    await anna.kill()
    await anna.open()
    await button(anna.page, 'Resume').first().click()
    await atTable(anna.page)
    // A guest's page shows the old table until it is back, so ask the host's.
    await expect(board(anna.page)).toBeVisible()
    await expect(anna.page.locator('.seat-badge.away')).toHaveCount(0)
    await expect.poll(() => look(carla)).toEqual(before)
  })

  await test.step('closing asks first, and the guests play on meanwhile', async () => {
    await anna.desktop.closeWindow(title)
    await anna.desktop.focus('Close the table')
    await expect.poll(() => playPrompt(carla, { hands: 'quick' }), { timeout: 60_000 }).toBe(true)
    await anna.desktop.press('Escape')
    await expect.poll(() => anna.desktop.titles()).not.toContain('Close the table')
  })

  await test.step('the game ends, with the bot’s own moves', async () => {
    await play()
    await expectScoresAsSaved(anna.data, anna.page, bruno.page, carla)
    // A bot whose worker failed would have been replaced by random moves, with a line in the log.
    const log = join(anna.data, 'logs', 'backroom.log')
    expect(existsSync(log) ? readFileSync(log, 'utf8') : '').toBe('')
  })

  await test.step('closing for good stops the host', async () => {
    const exited = once(anna.process, 'exit')
    await anna.desktop.closeWindow(title)
    await anna.desktop.focus('Close the table')
    await anna.desktop.press('Tab', 'Return')
    expect(await exited).toEqual([0, null])
    expect(existsSync(join(anna.data, 'host.lock'))).toBe(false)
  })
})
