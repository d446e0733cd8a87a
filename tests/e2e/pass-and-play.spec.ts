import { Director, playPrompt } from './prohis/flow'
import { asked, board, confirm, draft, look } from './prohis/seat'
import { addLocalPlayer, atTable, button, gameBox, hostTable } from './support/actions'
import { openMenu, sit, start } from './support/actions'
import { SIZES } from './support/browser'
import { expectScoresAsSaved, scoresOnScreen } from './support/checks'
import { interceptLink } from './support/cable'
import { extrasTable } from './support/extras'
import { expect, test } from './support/fixtures'
import { use } from './support/hands'
import { stopClock, takeClock } from './table/clock'

const PAUSE_MS = 25

/** Notes the seats whose hands this device shows, with `cover` wherever one came between. */
function watchHands() {
  window.shown = []
  new MutationObserver(() => {
    const hand = document.querySelector('[data-testid=prohis-board]')?.dataset.seat
    const cover = document.querySelector('[data-testid=cover]')
    // Once the game is over all hands are open, and the device goes back to its own player.
    const over = document.querySelector('[data-testid=result], [data-phase=over]')
    const now = cover ? (hand ? 'leak' : 'cover') : hand
    if (now && !over && now !== window.shown.at(-1)) window.shown.push(now)
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-seat'] })
}

test('two on one device, a phone and a bot play a whole game, and then a rematch', async ({
  room,
  host,
}) => {
  test.slow()
  const [shared, phone] = await room.lobby({
    game: 'prohis',
    names: ['Anna', 'Bruno'],
    sizes: [SIZES.phone],
    bots: 1,
    level: 'Easy',
  })
  await addLocalPlayer(shared, 'Carla')
  await start(shared, phone)
  await shared.reload()
  await expect(shared.getByTestId('cover')).toContainText('Carla')
  await expect(board(shared)).toHaveCount(0)
  await shared.evaluate(watchHands)

  const called = shared.getByTestId('cover').getByText('The table is waiting.')
  const director = new Director()
  while ((await look(shared)) !== 'over') {
    if (await called.isVisible()) await shared.getByTestId('uncover').click()
    const moved =
      (await playPrompt(shared, { director, hands: 'quick' })) ||
      (await playPrompt(phone, { director, hands: 'quick' }))
    if (!moved) await shared.waitForTimeout(PAUSE_MS)
  }

  await expectScoresAsSaved(host.data, shared, phone)
  const shown = (await shared.evaluate(() => window.shown)).join(' ')
  expect(shown).toMatch(/^(cover )?[03]( cover [03])+( cover)?$/)
  expect(shown).toContain('0 cover 3')
  expect(shown).toContain('3 cover 0')

  const [annas] = await scoresOnScreen(shared)
  await button(shared, 'Rematch').click()
  await expect(shared.getByTestId('cover')).toBeVisible()
  await atTable(phone)
  await expect(board(phone)).toHaveAttribute('data-seat', '1')

  await shared.getByTestId('uncover').click()
  await button(await openMenu(shared), 'Home').click()
  const record = gameBox(shared, 'prohis').getByTestId('record')
  await expect(record).toContainText(/Won [01] of 1/)
  expect((await record.innerText()).split('Best')[1].replace(/\D/g, '')).toBe(
    String(Math.abs(annas)),
  )
})

test('each hand on a shared device stays on show while its move is acted out', async ({ room }) => {
  const shared = await room.owner(SIZES.phone)
  await takeClock(shared)
  await hostTable(shared, 'prohis', 'Anna')
  for (const name of ['Bruno', 'Carla']) await addLocalPlayer(shared, name)
  await start(shared)

  const seen = []
  for (let turns = 0; turns < 3; turns++) {
    await expect(shared.getByTestId('cover').getByText('The table is waiting.')).toBeVisible()
    await shared.getByTestId('uncover').click()
    const first = await asked(shared)
    await draft(shared, [{ pick: 'draw-0' }])
    await confirm(shared, first.asked)
    await stopClock(shared)
    await draft(shared, [{ pick: 'draw-deck' }])
    await confirm(shared, (await asked(shared)).asked)

    await expect(board(shared)).toHaveAttribute('data-turn', `${(first.seat + 1) % 3}`)
    await expect(board(shared)).toHaveAttribute('data-seat', `${first.seat}`)
    await expect(shared.getByTestId('caption')).toHaveAttribute('data-playing', 'true')
    seen.push(first.seat)
    await shared.clock.resume()
  }
  expect(seen.sort()).toEqual([0, 1, 2])
})

test('a game that ends on a device’s second seat plays its last scene there', async ({
  room,
  host,
}) => {
  const [anna] = await extrasTable(host, 'prohis', 'Anna')
  await anna.exchange({ type: 'stand' }, { type: 'configure', options: { lesson: true } })
  const shared = await room.guest()
  const [senders, finished] = [new Map(), new Set()]
  // The bots play at once, and this device acts it out at reading speed.
  await interceptLink(shared, ({ table }, send) => {
    if (!table?.you) return
    senders.set(table.you.seat, send)
    if (table.stage === 'finished') finished.add(table.you.seat)
    table.pace = 'relaxed'
  })
  await takeClock(shared)
  await sit(shared, 'Bruno')
  await addLocalPlayer(shared, 'Carla')
  await anna.exchange({ type: 'addBot', level: 'easy' }, { type: 'start' })
  await expect(shared.getByTestId('cover').getByText('The table is waiting.')).toBeVisible()
  const toCarla = shared.getByRole('group').getByRole('button', { name: 'Carla' })
  if (await toCarla.isVisible()) await toCarla.click()
  await shared.getByTestId('uncover').filter({ hasText: 'Carla' }).click()
  await expect(board(shared)).toHaveAttribute('data-seat', '1')

  await stopClock(shared)
  // Bruno's first, or the device would be passed to him.
  for (const seat of [0, 1]) {
    senders.get(seat)({ type: 'standIn', seat, level: 'easy' })
    await anna.until(({ table }) => table.players[seat].bot)
  }
  await expect.poll(() => finished.size).toBe(2)
  await expect(shared.getByTestId('caption')).toHaveAttribute('data-playing', 'true')
  await expect(board(shared)).toHaveAttribute('data-seat', '1')

  await use(shared, '[data-testid=caption]')
  await expect(shared.getByTestId('result')).toBeVisible()
  await expect(shared.getByTestId('table')).toHaveAttribute('data-seat', '0')
})
