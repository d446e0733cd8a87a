import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { scratchFolder } from '../../build/scratch'
import { Desk, Guest } from '../client'
import { runPreload } from './preload.js'

// Should the stand-in ever be missed, this keeps the real package from starting its download.
vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', 'nowhere')
// Each launch loads the bundle anew, and its folder lock listens for signals anew.
process.setMaxListeners(50)

async function launch({ data = scratchFolder(), flags = [], ...settings } = {}) {
  vi.resetModules()
  const electron = await import('./electron-stand-in.js')
  vi.doMock('electron', () => electron)
  const { app, system, goesAhead } = electron
  Object.assign(system, settings)
  const exited = once(system, 'exit')
  const loaded = once(system, 'loaded')

  process.argv = ['backroom', '--loopback', '--port', '0', '--data', data, ...flags]
  await import(resolve('out/main/index.js'))
  // As in Electron, a module that waited for `ready` would never get here.
  system.emit('ready')
  await Promise.race([loaded, exited])

  const [window] = system.windows
  onTestFinished(async () => {
    if (window && !window.isDestroyed()) window.destroy()
    await exited
  })
  const port = window && Number(new URL(window.url).port)
  const desk = async () => Desk.open(port, await runPreload(window).backroom.ownerKey())
  return { app, system, goesAhead, window, port, desk, exited, data }
}

async function seatGuest(port, name, key) {
  const guest = await Guest.join(port, { key })
  await guest.ask({ type: 'sit', name })
  return guest
}

describe('the built shell against a stand-in for Electron, not Electron itself', () => {
  it('starts the host and shows its page in one sandboxed window', async () => {
    const { system, window } = await launch({ flags: ['--enable-logging'] })
    expect(system.windows).toHaveLength(1)
    expect(window.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/)
    expect(await (await fetch(window.url)).text()).toContain('<title>Backroom</title>')
    expect(window.options.webPreferences).toEqual({
      preload: resolve('out/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    })
    expect(existsSync(window.options.icon)).toBe(true)
    expect(window.webContents.session).toMatchObject({ spellChecking: false, dictionaries: [] })
  })

  it('lets the page reload, but go nowhere else and open nothing', async () => {
    const { window, goesAhead, port } = await launch()
    const contents = window.webContents
    const goes = (url, isMainFrame = true) =>
      goesAhead(contents, 'will-frame-navigate', { url, isMainFrame })

    expect([window.url, `${window.url}#watch`].map((url) => goes(url))).toEqual([true, true])
    const elsewhere = [
      'https://example.com/',
      `http://127.0.0.1:${port + 1}/`,
      `http://127.0.0.1:${port}@example.com/`,
      `${window.url}table.json`,
      `blob:${window.url}0`,
      'file:///dropped-on-the-window.jsonl',
    ]
    expect(elsewhere.filter((url) => goes(url))).toEqual([])
    expect(goes(window.url, false)).toBe(false)
    expect(goesAhead(contents, 'will-redirect', { url: 'https://example.com/' })).toBe(false)
    expect(contents.openWindow({ url: window.url })).toEqual({ action: 'deny' })
  })

  it('grants no permission but those that the socket needs', async () => {
    const { session } = (await launch()).window.webContents
    const needed = ['local-network', 'local-network-access', 'loopback-network']
    const others = [
      'media',
      'geolocation',
      'notifications',
      'openExternal',
      'clipboard-read',
      'usb',
    ]
    for (const permission of [...needed, ...others]) {
      const answer = vi.fn()
      session.requestPermission(null, permission, answer)
      expect(answer.mock.calls, permission).toEqual([[needed.includes(permission)]])
      expect(session.checkPermission(null, permission), permission).toBe(
        needed.includes(permission),
      )
    }
  })

  it('lets an exported game through to a save dialog', async () => {
    const { session } = (await launch()).window.webContents
    const event = { preventDefault: vi.fn() }
    const item = { setSaveDialogOptions: vi.fn() }
    session.emit('will-download', event, item)
    expect(event.preventDefault).not.toHaveBeenCalled()
    expect(item.setSaveDialogOptions).toHaveBeenCalledWith({ title: 'Export the game' })
  })

  it("hands the owner's key to the main frame of its own page, and to no other", async () => {
    const { window, desk } = await launch()
    const world = runPreload(window)
    expect(Object.keys(world)).toEqual(['backroom'])
    expect(Object.keys(world.backroom)).toEqual(['ownerKey', 'callAttention'])
    expect((await desk()).frames[0].type).toBe('desk')

    const { mainFrame } = window.webContents
    const strangers = [
      { origin: 'https://example.com', parent: null },
      { origin: mainFrame.origin, parent: mainFrame },
      null,
    ]
    for (const frame of strangers) {
      await expect(runPreload(window, frame).backroom.ownerKey()).rejects.toThrow('own page')
    }
  })

  it('flashes the taskbar only from the background, until a second launch brings it forward', async () => {
    const { app, system, window } = await launch()
    const { callAttention } = runPreload(window).backroom
    callAttention()
    expect(window.flashing).toBe(false)

    Object.assign(window, { focused: false, minimized: true })
    callAttention()
    expect(window.flashing).toBe(true)

    app.emit('second-instance')
    expect(window).toMatchObject({ focused: true, minimized: false, flashing: false })
    expect(system.windows).toHaveLength(1)
  })

  it('leaves a data folder to the instance that has it', async () => {
    const { system, data } = await launch({ firstInstance: false })
    expect(system).toMatchObject({ exitCode: 0, windows: [], errors: [] })
    expect(system.paths.userData).toBe(join(data, 'window'))
    expect(existsSync(join(data, 'host.lock'))).toBe(false)
  })

  it('keeps the machine awake while a table is open, and only then', async () => {
    const { system, desk } = await launch()
    const owner = await desk()
    expect(system.awake.size).toBe(0)
    await owner.request({ type: 'openTable', game: 'prohis', lan: false })
    await owner.request({ type: 'openTable', game: 'family', lan: false })
    expect(system.awake.size).toBe(1)
    await owner.request({ type: 'closeTable' })
    expect(system.awake.size).toBe(0)
  })

  it('asks once before closing on seated guests, who play on meanwhile', async () => {
    const { app, system, window, port, exited } = await launch({ flags: ['--table', 'prohis'] })
    const guest = await seatGuest(port, 'Anna')
    await seatGuest(port, 'Bruno')

    window.close()
    app.quit()
    expect(system.questions).toMatchObject([
      { window, message: '2 guests are still at your table.' },
    ])
    const [{ buttons, defaultId, cancelId, press }] = system.questions
    expect([buttons[defaultId], buttons[cancelId]]).toEqual(['Keep playing', 'Keep playing'])
    press('Keep playing')
    expect(await guest.ask({ type: 'say', text: 'Still here' })).toBeUndefined()
    expect(window.isDestroyed()).toBe(false)

    window.close()
    system.questions[1].press('Close the table')
    expect(await exited).toEqual([0])
    await guest.until(({ closed }) => closed)
  })

  it('stops without a question when the owner sits alone, and frees its port and folder', async () => {
    const { system, window, port, exited, data } = await launch({ flags: ['--table', 'prohis'] })
    await seatGuest(port, 'Owner', await runPreload(window).backroom.ownerKey())
    expect(existsSync(join(data, 'host.lock'))).toBe(true)

    window.close()
    expect(await exited).toEqual([0])
    expect(system.questions).toEqual([])
    expect(existsSync(join(data, 'host.lock'))).toBe(false)
    await expect(fetch(window.url)).rejects.toThrow()
  })

  it.each([
    ['it-CH', 'Esci', 'Mostra la cartella dei dati'],
    ['de', 'Quit', 'Show the data folder'],
  ])('has a menu for the locale %s', async (locale, quit, folder) => {
    const { system, data } = await launch({ locale })
    const items = system.menu.flatMap(({ submenu }) => submenu)
    expect(items).toContainEqual({ role: 'quit', label: quit })
    expect(items.map(({ role }) => role)).toContain('paste')
    expect(items.map(({ role }) => role)).not.toContain('toggleDevTools')
    items.find(({ label }) => label === folder).click()
    expect(system.shown).toBe(data)
  })

  it('says why it cannot start, and ends with a failure', async () => {
    const first = await launch()
    const second = await launch({ data: first.data })
    expect(second.system).toMatchObject({
      exitCode: 1,
      windows: [],
      errors: [{ title: 'Backroom cannot start', content: expect.stringContaining(first.data) }],
    })

    const file = join(scratchFolder(), 'file')
    writeFileSync(file, '')
    const { system } = await launch({ data: file })
    expect(system).toMatchObject({
      exitCode: 1,
      errors: [{ content: expect.stringContaining(file) }],
    })
  })
})
