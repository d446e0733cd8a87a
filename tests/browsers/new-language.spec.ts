import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { button, radio, sit } from '../e2e/support/actions'
import { SIZES } from '../e2e/support/browser'
import { extrasTable } from '../e2e/support/extras'
import { expect, test as base } from '../e2e/support/fixtures'
import { BACKROOM, HostProcess, ROOMY, scratchFolder } from '../main/host-process'

const SOURCES = ['build', 'docs', 'engine', 'main', 'preload', 'renderer']
const SETTINGS = ['electron.vite.config.ts', 'package.json', 'tsconfig.json']

/** A made-up language, with Polish plurals: one, few (2 to 4), and many (0 too). */
const TAG = 'pl-XA'
const FILES = {
  [`renderer/locales/${TAG}/language.json`]: { name: 'Zorbish' },
  [`renderer/locales/${TAG}/lobby.json`]: {
    rules: 'Zorb zules',
    tooFew: '{n} zorb | {n} zorby | {n} zorbów',
  },
  [`renderer/locales/${TAG}/names.json`]: { stranger: 'Zorbnik' },
  [`renderer/games/prohis/locales/${TAG}.json`]: {
    deck: 'No zards | {count} zard | {count} zardy | {count} zardów',
  },
  [`docs/games/prohis.${TAG}.md`]: '# Prohis\n\nZip ze zargo.\n',
}

/** The host of a copy of the project, to which those files were added and nothing else was done. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
  async host({}, use) {
    const copy = scratchFolder()
    for (const path of [...SOURCES, ...SETTINGS])
      cpSync(path, join(copy, path), { recursive: true })
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction')
    for (const [path, content] of Object.entries(FILES)) {
      mkdirSync(dirname(join(copy, path)), { recursive: true })
      writeFileSync(join(copy, path), path.endsWith('.md') ? content : JSON.stringify(content))
    }
    const builder = resolve('node_modules/electron-vite/bin/electron-vite.js')
    await promisify(execFile)(process.execPath, [builder, 'build'], { cwd: copy })

    const host = new HostProcess({ limits: ROOMY })
    host.command[host.command.indexOf(BACKROOM)] = join(copy, 'out/main/backroom.js')
    await use(await host.start('--port', '0'))
    await host.dispose()
    rmSync(copy, { recursive: true, force: true, maxRetries: 3 })
  },
})

test('a language is added by its files alone', async ({ room, host }) => {
  const [owner] = await extrasTable(host, 'prohis', 'Stranger')
  const page = await room.guest(SIZES.desktop, { locale: 'pl-PL' })

  await test.step('a device that speaks it gets it, and English for what it lacks', async () => {
    await expect(page.locator('html')).toHaveAttribute('lang', TAG)
    await sit(page, 'Bruno')
    await expect(page.getByText('1 zorb', { exact: true })).toBeVisible()
  })

  await test.step('a name that the product gave is translated, and a typed one is not', async () => {
    await expect(page.getByTestId('seat')).toContainText(['Zorbnik', 'Bruno'])
  })

  await test.step('its manual opens', async () => {
    await button(page, 'Zorb zules').click()
    await radio(page, 'Full rules').click()
    await expect(page.locator(`.manual-page[lang=${TAG}]`)).toContainText('Zip ze zargo.')
    await button(page, 'Close').click()
  })

  await test.step('a game that it lacks has the English manual', async () => {
    await owner.exchange({ type: 'configure', game: 'family' })
    await expect(page.getByRole('heading', { name: 'The Family', level: 1 })).toBeVisible()
    await button(page, 'Zorb zules').click()
    await radio(page, 'Full rules').click()
    await expect(page.locator('.manual-page[lang=en]')).toContainText('Committee')
    await button(page, 'Close').click()
  })

  await test.step('the settings offer it by its own name', async () => {
    await button(page, 'Language and sound').click()
    await expect(radio(page, 'Zorbish')).toBeChecked()
    await button(page, 'Close').click()
  })

  await test.step('a game’s messages follow its plural rules', async () => {
    await owner.exchange({ type: 'configure', game: 'prohis' })
    await owner.exchange({ type: 'addBot', level: 'easy' }, { type: 'start' })
    // Three players leave 50 cards in the deck, and the bot may draw two before Bruno is asked.
    await expect(button(page, /^(50|49|48) zardów$/)).toBeVisible()
  })
})
