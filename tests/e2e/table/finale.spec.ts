import { readFileSync } from 'node:fs'
import { expectReadable } from '../stage/checks'
import { test } from '../prohis/rivals'
import { button, watch } from '../support/actions'
import { expectAccessible, expectFits } from '../support/checks'
import { extrasTable, playExtras } from '../support/extras'
import { expect } from '../support/fixtures'
import { stopClock, takeClock } from './clock'

const NAMES = ['Anna', 'Bruno', 'Carla']
const MS_A_PLAYER = 3400

test('the finale goes from last place to first, and leaves a front page', async ({
  room,
  host,
}) => {
  const extras = await extrasTable(host, 'prohis', ...NAMES)
  const phone = await room.guest()
  await takeClock(phone)
  await watch(phone, 'Wanda')
  await extras[0].exchange({ type: 'configure', pace: 'relaxed' }, { type: 'start' })
  await expect(phone.getByTestId('table')).toBeVisible()
  await stopClock(phone)
  await playExtras(extras)
  const { scores, places } = extras[0].view.result
  const finale = phone.getByTestId('finale')

  await test.step('nothing tells the places before the finale does', async () => {
    await expect(async () => {
      await expect(phone.locator('.felt.open')).toHaveCount(0)
      await phone.clock.runFor(100)
      expect(await finale.count()).toBe(1)
    }).toPass({ intervals: [0] })
    const opened = []
    for (const shown of [1, 2, 3]) {
      await expect(finale.getByRole('listitem').filter({ hasText: '$' })).toHaveCount(shown)
      opened.push(NAMES.indexOf(await finale.getByRole('heading').innerText()))
      await phone.clock.runFor(MS_A_PLAYER)
    }
    expect(opened.map((seat) => places[seat])).toEqual(places.toSorted().reverse())
    await phone.clock.resume()
  })

  await test.step('the front page names the winner, and is saved as a picture', async () => {
    await expect(phone.getByTestId('winner')).toContainText(
      NAMES[scores.indexOf(Math.max(...scores))],
    )
    await expect(phone.getByTestId('chart')).toBeVisible()
    await expectFits(phone)
    await expectAccessible(phone)
    const saving = phone.waitForEvent('download')
    await button(phone, 'Save the page').click()
    const download = await saving
    const picture = readFileSync(await download.path())
    expect(download.suggestedFilename()).toBe('backroom-prohis.png')
    expect(picture.toString('latin1', 1, 4)).toBe('PNG')
    expect(picture.readUInt32BE(16)).toBeGreaterThan(1390)
    await download.saveAs(test.info().outputPath('front-page.png'))
  })

  await test.step('a story jumps to its moment, which the scrubber marks', async () => {
    const stories = await phone.getByTestId('story').count()
    await phone.getByRole('button', { name: /The dearest bribe/ }).press('Enter')
    await expect(phone.getByTestId('caption')).toContainText('pockets')
    await expect(phone.getByTestId('story-mark')).toHaveCount(stories)
    await expect(button(phone, 'Play')).toBeFocused()
    await phone.getByTestId('viewer').click()
    await phone.getByRole('dialog').getByRole('button', { name: 'Bruno' }).press('Enter')
    await expect(phone.getByTestId('prohis-board')).toHaveAttribute('data-seat', '1')
    await expect(phone.getByTestId('viewer')).toBeFocused()
    await expect(phone.getByText('(you)')).toHaveCount(0)
  })

  await test.step('on a television it all fits', async () => {
    const television = await room.bigScreen()
    await expect(television.getByTestId('chart')).toBeVisible()
    await expectReadable(television)
  })
})
