import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { playPrompt } from './prohis/flow'
import { board, draft, look } from './prohis/seat'
import { askForSeat, atTable, button, hostTable, openMenu, start } from './support/actions'
import { SIZES } from './support/browser'
import { latestSave } from './support/checks'
import { playExtras, saveFinishedGame, seatExtra } from './support/extras'
import { expect, test } from './support/fixtures'

async function importSave(home, file) {
  const chooser = home.waitForEvent('filechooser')
  await button(home, 'Import').click()
  await (await chooser).setFiles(file)
}

/** Anna, the owner, is to move in a game of Prohis against two extras. */
async function ownersTurn(room) {
  const owner = await room.owner()
  await hostTable(owner, 'prohis', 'Anna')
  const extras = [await seatExtra(room.host, 'Bruno'), await seatExtra(room.host, 'Carla')]
  await start(owner)
  await playExtras(extras)
  await expect(board(owner)).toHaveAttribute('data-asked')
  return { owner, extras }
}

test('after the host is killed, one click resumes and the guests return by themselves', async ({
  room,
  host,
}) => {
  const [owner, phone] = await room.lobby({ game: 'prohis', names: ['Anna', 'Bruno'] })
  await seatExtra(host, 'Carla')
  await start(owner, phone)
  const before = [await look(owner), await look(phone)]

  await host.kill()
  await expect(phone.getByText('The link is down. Reconnecting…')).toBeVisible()
  await host.start()
  await expect(phone.getByText('No table yet')).toBeVisible()
  await expect(owner.getByText('This link is out of date')).toBeVisible()

  await owner.goto(host.link)
  await button(owner.getByTestId('open-game'), 'Resume').click()
  await expect.poll(async () => [await look(owner), await look(phone)]).toEqual(before)
})

test('an export is announced at the table, and plays on at another host', async ({
  room,
  otherHost,
}) => {
  const { owner, extras } = await ownersTurn(room)
  const before = await look(owner)
  await button(await openMenu(owner), 'Home').click()
  await expect(button(owner, 'Delete')).toBeDisabled()
  await button(owner, 'Export').click()
  const download = owner.waitForEvent('download')
  await button(owner.getByRole('dialog'), 'Export').click()
  expect((await download).suggestedFilename()).toMatch(/^backroom-prohis-.+\.jsonl$/)
  await extras[0].until(({ log }) => log.at(-1).note === 'exported')

  const elsewhere = await room.open(otherHost.link, SIZES.desktop)
  await importSave(elsewhere, await (await download).path())
  await expect(elsewhere.getByTestId('save')).toContainText('Anna, Bruno, and Carla')
  await button(elsewhere.getByTestId('save'), 'Resume').click()
  await askForSeat(elsewhere, 'Anna', 'Anna')
  await atTable(elsewhere)
  await expect.poll(() => look(elsewhere)).toEqual(before)
  await expect(elsewhere.getByTestId('log')).toContainText('The host exported a copy')
  expect(await playPrompt(elsewhere)).toBe(true)
})

test('damaged saves are named with their cause, and the rest replay and delete', async ({
  room,
  host,
}) => {
  await saveFinishedGame(host)
  const finished = latestSave(host.data)
  const text = readFileSync(finished, 'utf8')
  const faults = {
    '00000000000000aa': ['', 'The file is empty.'],
    '00000000000000bb': [text.split('\n').with(2, '#').join('\n'), 'damaged at line 3'],
    '00000000000000cc': [text.replace(/"backroom":\d+/, '"backroom":99'), 'from a newer Backroom'],
  }
  for (const [id, [content]] of Object.entries(faults)) writeFileSync(host.savePath(id), content)

  const owner = await room.owner()
  const saves = owner.getByTestId('save')
  for (const [id, [content, cause]] of Object.entries(faults)) {
    await expect(saves.filter({ hasText: `${id}.jsonl` })).toContainText(cause)
    expect(readFileSync(host.savePath(id), 'utf8')).toBe(content)
  }
  await importSave(owner, {
    name: 'list.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Gin\n'),
  })
  await expect(owner.getByTestId('notice')).toContainText('not a saved game')

  const won = saves.filter({ hasText: 'Won by' })
  await button(won, 'Replay').click()
  await expect(owner.getByTestId('replay')).toContainText('Sandro')
  await button(owner, 'Close the replay').click()
  await button(won, 'Delete').click()
  await button(owner.getByRole('dialog'), 'Delete').click()
  await expect(saves).toHaveCount(3)
  expect(existsSync(finished)).toBe(false)
})

test('the owner is told of a full disk, and the move goes through once there is room', async ({
  room,
  host,
}) => {
  test.skip(process.platform !== 'linux', 'prlimit, which stands in for a full disk, is Linux’s')
  const allow = (bytes) =>
    execFileSync('prlimit', [`--pid=${host.process.pid}`, `--fsize=${bytes}:`])
  const { owner } = await ownersTurn(room)
  const { options, asked } = await look(owner)
  const warning = owner.getByText('The game cannot be saved, so it waits. The host’s disk is full.')

  allow(statSync(latestSave(host.data)).size)
  await draft(owner, options.includes('wave') ? [{ option: 'wave' }] : [{ pick: 'draw-0' }])
  await owner.getByTestId('confirm').click()
  await expect(warning).toBeVisible()
  await expect(board(owner)).toHaveAttribute('data-asked', asked)

  allow('unlimited')
  await owner.getByTestId('confirm').click()
  await expect(warning).toBeHidden()
  await expect(board(owner)).not.toHaveAttribute('data-asked', asked)
})
