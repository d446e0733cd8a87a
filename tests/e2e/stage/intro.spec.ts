import { test } from '../prohis/rivals'
import { button, gameBox, sit } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectAccessible, expectFits } from '../support/checks'
import { extrasTable } from '../support/extras'
import { expect } from '../support/fixtures'
import { expectReadable } from './checks'

const OFFER = 'Learn it in 90 seconds'

for (const [game, slides] of [
  ['prohis', 8],
  ['family', 7],
] as const) {
  test(`a newcomer to ${game} is offered its introduction, on the television if there is one`, async ({
    room,
    host,
  }) => {
    await extrasTable(host, game, 'Anna')
    const phone = await room.guest(SIZES.small)
    await sit(phone, 'Bruno')
    await button(phone, OFFER).click()
    await expect(phone.getByTestId('intro').locator('svg').first()).toBeVisible()
    await expectFits(phone)
    await expectAccessible(phone)
    await button(phone, 'Skip').click()

    const television = await room.bigScreen()
    await expect(television.getByText('Bruno is new to this game.')).toBeVisible()
    await button(phone, OFFER).click()
    const intro = television.getByTestId('intro')
    await button(intro, 'Pause').click()
    const titles = new Set()
    for (let slide = 0; slide < slides; slide++) {
      await expect(intro.locator('.drawing svg').first()).toBeAttached()
      await expectReadable(television)
      titles.add(await intro.getByRole('heading').innerText())
      await button(intro, 'Next picture').click()
    }
    expect(titles.size).toBe(slides)
    await expect(intro).toHaveCount(0)

    await button(phone, OFFER).click()
    await expect(intro).toBeVisible()
    await button(phone, 'Skip the introduction').click()
    await expect(intro).toHaveCount(0)
  })
}

test('Learn comes first for someone who has never played, and not after that', async ({ room }) => {
  const home = await room.owner()
  const first = gameBox(home, 'prohis').locator('.actions').getByRole('button').first()
  await expect(first).toHaveText('Learn')
  await first.click()
  await home.getByTestId('table-menu').click()
  await button(home, 'Home').click()
  await expect(first).toHaveText('Host a table')
})
