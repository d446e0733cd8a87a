import { playProhis, untilFirstTurn } from '../prohis/flow'
import { dealAmongRivals, test } from '../prohis/rivals'
import { asked, confirm, draft } from '../prohis/seat'
import { addLocalPlayer, button, hostTable } from '../support/actions'
import { SIZES } from '../support/browser'
import { expectAccessible, expectFits } from '../support/checks'
import { seatExtra } from '../support/extras'
import { expect } from '../support/fixtures'
import { stopClock, takeClock } from './clock'

const AWKWARD_NAME = '<i>{who}</i> | @:log'
const AWKWARD_LINES = [
  '<img src=x> <b>bold</b> &amp;',
  '{name} | @:chat.title %s $& /w Anna',
  'שלום 🥃 مرحبا',
  'W'.repeat(500),
]

test('on a phone, a line of chat leaves the players and the hand in sight', async ({ room }) => {
  const anna = await room.owner(SIZES.phone)
  await takeClock(anna)
  const [bruno] = await dealAmongRivals(room, anna)
  await stopClock(anna)

  for (const size of [SIZES.phone, SIZES.sideways]) {
    await anna.setViewportSize(size)
    const text = `Wave mine through, and I will remember it for ${size.width} years.`
    await bruno.ask({ type: 'say', text })
    const bubble = await anna.getByTestId('bubbles').getByText(text).boundingBox()
    for (const part of ['.seats', '.hand [data-card=inspector]']) {
      const { x, y, width, height } = await anna.locator(part).first().boundingBox()
      const beside = bubble.x >= x + width || x >= bubble.x + bubble.width
      const aboveOrBelow = bubble.y >= y + height || y >= bubble.y + bubble.height
      expect(beside || aboveOrBelow, `${part} at ${size.width} px`).toBe(true)
    }
  }
})

test('people talk, whisper and use phrases, and what they type stays text', async ({ room }) => {
  const anna = await room.owner(SIZES.small)
  const [bruno, third] = await dealAmongRivals(room, anna, ['Anna', 'Bruno', AWKWARD_NAME])
  const chat = anna.getByTestId('chat')
  const field = chat.getByRole('textbox')
  const heard = async (rival) => {
    await rival.exchange()
    return rival.chat.map(({ words }) => words)
  }
  await expect(button(anna, 'Hint')).toBeHidden()

  await test.step('lines from others are counted, read out and shown as typed', async () => {
    for (const text of AWKWARD_LINES) await third.ask({ type: 'say', text })
    await expect(anna.getByTestId('announcements')).toContainText(AWKWARD_LINES[1])
    await button(anna, 'Chat, 4 unread lines').click()
    await expect(chat.getByTestId('chat-text')).toHaveText(AWKWARD_LINES)
    await expect(chat.getByTestId('chat-line').first()).toContainText(AWKWARD_NAME)
    const lines = chat.getByRole('region')
    expect(await lines.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
  })

  await test.step('a phrase reaches all, and a whisper one', async () => {
    await button(chat, 'Trust me.').click()
    await button(chat, 'Whisper to Bruno').click()
    await field.fill('  Wave mine through ')
    await field.press('Enter')
    await expect(chat.getByTestId('chat-line').last()).toContainText('Anna whispers to Bruno')
    const phrase = { phrase: 'trustMe' }
    expect((await heard(bruno)).slice(-2)).toEqual([phrase, { text: 'Wave mine through' }])
    expect((await heard(third)).at(-1)).toEqual(phrase)
  })

  await test.step('a line that is too long is kept, with the reason', async () => {
    await field.fill('a'.repeat(501))
    await field.press('Enter')
    await expect(chat).toContainText('a line can have 500 characters')
    await expect(field).toHaveValue('a'.repeat(501))
    await expectFits(anna)
    await expectAccessible(anna)
  })

  await test.step('a name stays text in the log too', async () => {
    await anna.keyboard.press('Escape')
    await playProhis([anna], {
      until: () => third.log.some((event) => event.seat === 2 && event.type !== 'dealt'),
    })
    await anna.getByTestId('caption').click()
    await expect(anna.getByTestId('log')).toContainText(`${AWKWARD_NAME} draws blind.`)
  })
})

test('closing a phone’s chat keeps the half-typed whisper, and whom it is for', async ({
  room,
}) => {
  const anna = await room.owner(SIZES.phone)
  const [bruno, carla] = await dealAmongRivals(room, anna)
  const field = anna.getByTestId('chat').getByRole('textbox')
  await anna.getByTestId('chat-button').click()
  await button(anna, 'Whisper to Bruno').click()
  await field.fill('Mine is all')
  await button(anna, 'Close').click()

  await anna.getByTestId('chat-button').click()
  await expect(anna.getByTestId('whispering')).toHaveText('Only Bruno will read this.')
  await field.press('End')
  await field.pressSequentially(' liquor')
  await field.press('Enter')
  await bruno.until(({ chat }) => chat.length > 0)
  await carla.exchange()
  expect(bruno.chat.map(({ words }) => words.text)).toEqual(['Mine is all liquor'])
  expect(carla.chat).toEqual([])
})

test('between games a shared device shows whispers only when their reader asks', async ({
  room,
  host,
}) => {
  const shared = await room.owner()
  await hostTable(shared, 'prohis', 'Anna')
  await addLocalPlayer(shared, 'Bruno')
  const carla = await seatExtra(host, 'Carla')
  await carla.exchange({ type: 'say', text: 'Rob Bruno', to: 0 }, { type: 'say', text: 'Hello' })
  await expect(shared.getByTestId('chat-text')).toHaveText(['Hello'])

  await button(shared, 'I am Anna: show my whispers').click()
  await expect(shared.getByTestId('chat-text')).toHaveText(['Rob Bruno', 'Hello'])
  await button(shared, 'Cover the whispers').click()
  await expect(shared.getByText('Rob Bruno')).toHaveCount(0)
})

test('“Wave the next convoy through” stays in sight while it is armed', async ({ room }) => {
  const anna = await room.owner(SIZES.small)
  const rivals = await dealAmongRivals(room, anna)
  await untilFirstTurn(anna)
  // Bruno stops Anna's convoy, so she is asked for an offer before any other convoy leaves.
  for (const rival of rivals) rival.pondering = true
  await draft(anna, [{ pick: 'hand-captain' }, { pick: 'hand-inspector' }])
  await confirm(anna, (await asked(anna)).asked)
  const armed = anna.getByRole('switch', { name: 'Wave the next convoy through' })
  await armed.click()
  for (const rival of rivals) rival.act()

  expect((await asked(anna)).phase).toBe('offer')
  await expect(armed).toBeChecked()
  await expect(armed).toBeInViewport()
  await expectFits(anna)
})
