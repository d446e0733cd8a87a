// The taps that `npm run bench:tap` times: at phone size, with the CPU slowed four times and the
// animations on, against bots.
import { playFamily, PLOTS } from '../e2e/family/flow'
import { id } from '../e2e/family/seat'
import { playProhis } from '../e2e/prohis/flow'
import { giveName } from '../e2e/support/actions'
import { SIZES } from '../e2e/support/browser'
import { extrasTable } from '../e2e/support/extras'
import { expect, test } from '../e2e/support/fixtures'
import { fingerOn } from './finger'

const SLOWED = 4
const DECISIONS = Number(process.env.DECISIONS ?? 20)

const named = (label: string) => `[aria-label="${label}"]`
const DIALOG = '[role=dialog]'
const CLOSE = [`${DIALOG} ${named('Close')}`]

/** What a player taps beside the moves, and what each must bring on screen. */
const ASIDES = [
  [named('Rules'), DIALOG],
  [`${DIALOG} label:nth-child(2) input`, '.manual-page'],
  CLOSE,
  [`${id('caption')}[data-playing=false]`, id('log')],
  CLOSE,
  [id('chat-button'), id('chat')],
  ['.phrases button'],
  CLOSE,
  [id('table-menu'), DIALOG],
  CLOSE,
  [named('Hint'), id('hint')],
  [`${id('hint')} ${named('Close')}`],
]
const GAME_ASIDES = {
  prohis: [['main .ui-explain', '[role=tooltip]']],
  family: [['[data-plate="1"]', DIALOG], CLOSE],
}
/** Each as far as the moment in the game allows it. */
const OPTIONAL = [
  id('flip'),
  id('map-key'),
  ...CLOSE,
  `${id('deal')}:not([aria-disabled])`,
  '[data-deal]',
  `${id('deal-form')} .less:not([aria-disabled])`,
  id('close-deal'),
]
const AFTER_THE_GAME = [
  [id('score')],
  ['button:has-text("Replay"):not([aria-disabled])', '.replay-scrubber'],
  [named('Next move')],
  [named('Next move')],
  [named('Previous move')],
  [id('viewer'), DIALOG],
  [`${DIALOG} .viewers button:last-child`],
  ['.replay-scrubber .primary'],
  [`${id('caption')}[data-playing=true]`],
]

const pressing = (words: string) => `button:has-text("${words}")`
const choosing = (words: string) => `label:has-text("${words}") input`
const BEFORE_THE_GAME = [
  [pressing('Play against bots'), DIALOG],
  [choosing('Hard')],
  CLOSE,
  [`${named('Prohis')} ${pressing('Host a table')}`, id('lobby')],
  [pressing('Add a bot'), `${id('seat')}:nth-child(2)`],
  [pressing('Add a bot'), `${id('seat')}:nth-child(3)`],
  [`${id('seat')}:nth-child(2) button`, '.seat-editor'],
  [choosing('Easy')],
  ['.seat-editor .mirrored'],
  [pressing('Remove')],
  [choosing('The Family')],
  [choosing('Prohis')],
  [choosing('Brisk')],
  [named('Lock the table')],
  [named('Lock the table')],
  [pressing('Add a player on this device'), DIALOG],
  [`${DIALOG} .faces input:enabled:not(:checked)`],
]
const SHARING = [
  [`${DIALOG} ${pressing('Sit down')}`],
  [pressing('Start the game'), id('cover')],
  [id('uncover'), id('table')],
  [pressing('Cover and pass'), id('cover')],
  [`${id('cover')} .others button`],
  [id('uncover'), id('table')],
]
const TOUCH = { reducedMotion: 'no-preference', hasTouch: true, isMobile: true } as const

for (const game of ['prohis', 'family'] as const) {
  test(game, async ({ room, host }) => {
    const [owner] = await extrasTable(host, game, 'Anna')
    await owner.exchange({ type: 'stand' }, { type: 'configure', pace: 'brisk' })
    const phone = await room.guest(SIZES.phone, TOUCH)
    const finger = await fingerOn(phone)
    await finger.slowDown(SLOWED)
    await phone.getByLabel('Your name').fill('Bruno')
    await finger.tap('button:has-text("Sit down")')
    await phone.getByTestId('lobby').waitFor()
    await owner.exchange(...Array(3).fill({ type: 'addBot', level: 'easy' }), { type: 'start' })

    let decisions = 0
    const until = () => ++decisions > DECISIONS
    if (game === 'prohis') await playProhis([phone], { hands: finger.tap, until })
    else await playFamily([phone], { hands: finger.tap, until, plots: PLOTS })

    for (const aside of [...ASIDES, ...GAME_ASIDES[game]]) await finger.tap(...aside)
    for (const control of OPTIONAL)
      if (await phone.locator(control).first().isVisible()) await finger.tap(control)
    await finger.takeTaps()

    // A bot plays the rest of the game while the phone is away.
    await phone.goto('about:blank')
    await expect.poll(() => owner.table.players[0].away).toBe(true)
    await owner.exchange(
      { type: 'configure', pace: 'instant' },
      { type: 'standIn', seat: 0, level: 'easy' },
    )
    await expect.poll(() => owner.view.result, { timeout: 60_000 }).toBeTruthy()
    await phone.goto(room.url)
    for (const step of AFTER_THE_GAME) await finger.tap(...step)
    await finger.takeTaps()
  })
}

test('home, lobby and a shared device', async ({ room }) => {
  const phone = await room.owner(SIZES.phone, TOUCH)
  const finger = await fingerOn(phone)
  await giveName(phone, 'Anna')
  await finger.slowDown(SLOWED)
  for (const step of BEFORE_THE_GAME) await finger.tap(...step)
  await phone.getByLabel('Name', { exact: true }).fill('Bruno')
  for (const step of SHARING) await finger.tap(...step)
  await finger.takeTaps()
})
