import type { Page } from '@playwright/test'
import { atTable, button, openMenu, sit } from '../e2e/support/actions'
import { SIZES } from '../e2e/support/browser'
import { expectAccessible, expectFits } from '../e2e/support/checks'
import { extrasTable, playExtras } from '../e2e/support/extras'
import { expect, test, type Room } from '../e2e/support/fixtures'
import { playPrompt } from '../e2e/prohis/flow'
import { asked, look } from '../e2e/prohis/seat'

/** A guest at the door, whose browser `alter` changes before each load. */
async function guestWith(room: Room, alter: () => void, options = {}) {
  const page = await room.guest(SIZES.small, options)
  await page.addInitScript(alter)
  await page.reload()
  return page
}

const TOO_OLD = {
  'Chromium 107': () => {
    const { supports } = CSS
    CSS.supports = (...query) => !query.join().includes('dvh') && supports(...query)
  },
  'Safari 15': () => {
    const { supports } = CSS
    CSS.supports = (...query) => !query.join().includes('container') && supports(...query)
  },
  'a browser with no CSS.supports': () => Reflect.deleteProperty(window, 'CSS'),
  'Firefox 115': () => Reflect.deleteProperty(Intl, 'Segmenter'),
}

for (const [browser, alter] of Object.entries(TOO_OLD)) {
  test(`${browser} is told that it is too old, and what would do`, async ({ room }) => {
    const page = await guestWith(room, alter)
    await expect(page.getByRole('alert')).toHaveText(
      /too old.*Safari 16 \(iOS 16\), Chrome 108, Firefox 128/,
    )
    await expect(page.getByRole('button')).toHaveCount(0)
    // The page's own scripts may well fail in such a browser.
    room.faults.length = 0
  })
}

test('the sentence is in the reader’s language, and needs none of the page’s scripts', async ({
  room,
}) => {
  const page = await guestWith(room, TOO_OLD['Safari 15'], { locale: 'it-CH' })
  await page.route('**/assets/*.js', (route) => route.abort())
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('troppo vecchio')
  await expectFits(page)
  await expectAccessible(page)
})

test('a browser that runs no scripts is told so', async ({ room }) => {
  const page = await room.guest(SIZES.small, { javaScriptEnabled: false })
  await expect(page.locator('noscript p[lang=en]')).toBeVisible()
  expect(await page.locator('noscript p[lang=en]').textContent()).toContain('needs JavaScript')
})

const NO_STORAGE = {
  'cookies are blocked': () => {
    const get = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError')
    }
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get })
  },
  'storage is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError')
    }
  },
}

for (const [when, alter] of Object.entries(NO_STORAGE)) {
  test(`when ${when}, a guest sits, plays, and keeps the seat through a reload`, async ({
    room,
    host,
  }) => {
    const extras = await extrasTable(host, 'prohis', 'Anna', 'Bruno')
    const phone = await guestWith(room, alter)
    await sit(phone, 'Carla')
    await extras[0].exchange({ type: 'start' })
    await playExtras(extras)
    const { hand } = await asked(phone)

    await openMenu(phone)
    await phone.goBack()
    await phone.reload()
    expect(await asked(phone)).toMatchObject({ seat: 2, hand })
    expect(await playPrompt(phone)).toBe(true)
  })
}

test('Back closes the topmost dialog, and leaves the page once none is open', async ({
  room,
  host,
}) => {
  const [anna] = await extrasTable(host, 'prohis', 'Anna', 'Bruno')
  const phone = await room.guest()
  await sit(phone, 'Carla')
  await anna.exchange({ type: 'start' })
  await atTable(phone)
  const dialogs = phone.locator('[role=dialog]')
  const back = () => phone.evaluate(() => history.back())

  await button(await openMenu(phone), 'Credits and licences').click()
  await expect(dialogs).toHaveCount(2)
  await back()
  await expect(dialogs).toHaveCount(1)
  await expect(phone.getByRole('dialog', { name: 'The table' })).toBeVisible()
  await back()
  await expect(dialogs).toHaveCount(0)
  expect(await look(phone)).toMatchObject({ seat: 2 })

  for (let times = 0; times < 2; times++) await button(await openMenu(phone), 'Close').click()
  await back()
  await expect(phone).toHaveURL('about:blank')
})

function recordCues() {
  window.cues = []
  navigator.vibrate = () => cues.push('vibration') > 0
  const { setValueAtTime } = AudioParam.prototype
  AudioParam.prototype.setValueAtTime = function (value, time) {
    // The chime's first note, a G, which no other sound has.
    if (value === 784) cues.push('chime')
    return setValueAtTime.call(this, value, time)
  }
}

const isPlayingVideo = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('video')].some((it) => it.readyState > 1 && !it.paused),
  )

for (const { device, options, muted, cues, awake } of [
  { device: 'a phone', options: { hasTouch: true }, cues: ['vibration', 'chime'], awake: true },
  { device: 'a muted phone', options: { hasTouch: true }, muted: true, cues: [], awake: true },
  { device: 'a computer with the focus', options: {}, cues: [], awake: false },
]) {
  test(`the first turn gives ${device} ${cues.join(' and ') || 'no cue'}`, async ({
    room,
    host,
  }) => {
    const extras = await extrasTable(host, 'family', 'Anna', 'Bruno')
    const page = await guestWith(room, recordCues, options)
    await sit(page, 'Carla')
    if (muted) {
      await button(page, 'Language and sound').click()
      await page.getByRole('switch', { name: 'Sound' }).click()
      await button(page, 'Close').click()
    }
    expect(await isPlayingVideo(page)).toBe(false)
    await extras[0].exchange({ type: 'start' })
    await atTable(page)
    await playExtras(extras)
    await expect(page.getByTestId('status')).toHaveAttribute('data-mine', 'true')
    expect(await page.evaluate(() => window.cues)).toEqual(cues)
    await expect.poll(() => isPlayingVideo(page)).toBe(awake)
  })
}
