import { rmSync } from 'node:fs'
import { _electron, test as base, expect, type ElectronApplication } from '@playwright/test'
import { electronBinary, hasDisplay } from '../../../build/electron-binary.js'
import { REPEATABLE } from '../../e2e/support/launch'
import { requireLinuxTool, requireTool } from '../../required-tools'
import { scratchFolder } from '../host-process'
import { whyNoDesktop, X11Desktop } from './x11-desktop'

export const whyNoElectron = () =>
  electronBinary() ? undefined : 'Electron is not installed: run `npx install-electron`'

/** The app from this checkout, where a test can also reach into the main process. */
class Launcher {
  readonly data = scratchFolder()
  readonly #apps: ElectronApplication[] = []

  constructor(readonly env: Record<string, string>) {}

  async launch({ language = 'en-US' } = {}) {
    const app = await _electron.launch({
      executablePath: electronBinary(),
      args: [
        '.',
        `--lang=${language}`,
        `--seed=${REPEATABLE.seed}`,
        '--loopback',
        '--data',
        this.data,
        '--port',
        '0',
      ],
      env: { ...process.env, LANGUAGE: language.replace('-', '_'), ...this.env },
      colorScheme: null,
    })
    this.#apps.push(app)
    const page = await app.firstWindow()
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await page.waitForSelector('#app *')
    const window = await app.browserWindow(page)
    return { app, page, window, port: Number(new URL(page.url()).port) }
  }

  async close() {
    for (const app of this.#apps) {
      // Closing would ask about seated guests. An app that has ended already refuses both calls.
      await app
        .evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().forEach((w) => w.destroy()))
        .catch(() => {})
      await app.close().catch(() => {})
    }
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 })
  }
}

export const test = base.extend<{
  privateDesktop: X11Desktop | undefined
  desktop: X11Desktop
  backroom: Launcher
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
  privateDesktop: async ({}, use) => {
    const desktop = whyNoDesktop() ? undefined : await X11Desktop.start()
    await use(desktop)
    await desktop?.close()
  },

  /** For a test that presses real keys or plugs in a display. */
  desktop: async ({ privateDesktop }, use, { skip }) => {
    requireLinuxTool(skip, whyNoDesktop())
    await use(privateDesktop)
  },

  /** Its windows open on the private desktop where there is one, and else on the user's. */
  backroom: async ({ privateDesktop }, use, { skip }) => {
    const visible = privateDesktop || hasDisplay(process.platform, process.env)
    requireTool(skip, whyNoElectron() ?? (visible ? undefined : whyNoDesktop()))
    const launcher = new Launcher(privateDesktop?.env ?? {})
    await use(launcher)
    await launcher.close()
  },
})

export { expect }
