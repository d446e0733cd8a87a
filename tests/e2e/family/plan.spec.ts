import type { Page } from '@playwright/test'
import { atTable, sit, start } from '../support/actions'
import { interceptLink } from '../support/cable'
import { extrasTable } from '../support/extras'
import { expect, test, type Room } from '../support/fixtures'
import { use } from '../support/hands'
import { playFamily } from './flow'
import { board, expectFigure, id, look, openSection, send } from './seat'

const PHONE = { width: 360, height: 640 }
const CARLA = 2

/** The least that a rival can do. Bruno takes three Lieutenants to Italy, and Anna one to Britain. */
function idleMove({ prompt, seat }) {
  const [area, left] = seat === 1 ? ['italy', 2] : ['britain', 4]
  return {
    station: () => (prompt.left > left ? { type: 'station', area } : { type: 'stopStationing' }),
    propose: () => ({
      type: 'propose',
      shares: [0, 1].map((to) => ({ seat: to, cards: [prompt.cards[to]] })),
    }),
    callVote: () => ({ type: 'callVote', order: prompt.voters }),
    vote: () => ({ type: 'vote', side: 'for', officials: [], spend: 0 }),
    playCards: () => ({ type: 'playCards', cards: [] }),
    chooseOrder: () => ({ type: 'chooseOrder', go: 'first' }),
    turn: () => ({ type: 'endTurn' }),
  }[prompt.kind]()
}

/** Round 1 at the start of Bruno's turn. Carla, who is next, stands in Italy and C. Europe. */
async function beforeCarlasTurn(room: Room) {
  const rivals = await extrasTable(room.host, 'family', 'Anna', 'Bruno')
  const page = await room.guest(PHONE)
  await sit(page, 'Carla')
  await rivals[0].exchange({ type: 'start' })
  await atTable(page)

  async function playRivals(done: (view) => boolean) {
    for (;;)
      for (const rival of rivals) {
        await rival.exchange()
        if (done(rival.view)) return
        if (rival.isAwaited) await rival.play(idleMove(rival.view))
      }
  }
  async function playCarla() {
    await playFamily([page], { until: ({ stage }) => stage === 'playCards' })
    await send(page)
    if (rivals[0].view.chairman !== CARLA) return
    await expect(board(page)).toHaveAttribute('data-stage', 'chooseOrder')
    await send(page)
  }
  await Promise.all([playRivals(({ turn }) => turn?.seat === 1), playCarla()])
  await rivals[1].exchange()
  await expect(page.getByTestId('plan-ahead')).toBeVisible()
  return {
    page,
    bruno: rivals[1],
    untilCarla: () => playRivals(({ awaited }) => awaited.includes(CARLA)),
    untilRoundTwo: () => playRivals(({ round }) => round === 2).then(() => rivals[1].exchange()),
  }
}

async function move(page: Page, from: string, kind: string, to: string) {
  await page.locator(`[data-spot=${from}] [data-movable][data-kind=${kind}]`).first().click()
  await page.locator(`[data-spot=${to}][data-lit] .label`).click()
}

async function hire(page: Page, ...kinds: string[]) {
  await openSection(page, 'hire')
  for (const kind of kinds) await use(page, `[data-hire=${kind}]`)
  await openSection(page, 'move')
}

const figure = (page: Page, name: string) => page.locator(`[data-figure=${name}]`)

/** What the log says that Carla did, from the start of her turn. */
function carlasSteps({ log }) {
  const began = log.findIndex(({ type, seat }) => type === 'turnBegan' && seat === CARLA)
  const since = log.slice(began + 1).map(({ type }) => type)
  return since.slice(
    0,
    since.findIndex((type) => type.endsWith('Began')),
  )
}

test('a turn planned in advance survives a reload, says what a rival spoilt, and does what it showed', async ({
  room,
}) => {
  const { page, bruno, untilCarla, untilRoundTwo } = await beforeCarlasTurn(room)
  await move(page, 'italy', 'lieutenant', 'central')
  await move(page, 'committee', 'boss', 'east')
  await hire(page, 'official', 'liquidator', 'redMuscle')
  await move(page, 'committee', 'redMuscle', 'north')
  await expect(page.getByTestId('warning')).toHaveText(/would leave you: red Muscle/)
  await expect(page.getByTestId('warning')).toBeInViewport({ ratio: 1 })
  await use(page, id('undo'))
  await move(page, 'committee', 'redMuscle', 'east')

  await page.reload()
  await expect(page.getByTestId('planned-move')).toHaveText(['E. Europe', 'C. Europe', 'E. Europe'])
  await expect(page.getByTestId('warning')).toHaveCount(0)
  await bruno.exchange()
  expect(bruno.view.pieces.filter(({ place }) => place === 'east')).toEqual([])

  await bruno.play({ type: 'hire', hireling: 'liquidator', price: 3 })
  const losses = [bruno.view.prompt.attacks[0].expendable[0]]
  await bruno.play({ type: 'attack', area: 'italy', rival: CARLA, losses })
  await untilCarla()
  await expect(page.getByTestId('warning')).toHaveText([
    /you can no longer hire the Liquidator at that price/,
    /Lieutenant, Italy to C. Europe, is no longer possible/,
  ])
  await expect(figure(page, 'votes')).toHaveText('12')
  await expect(page.getByTestId('end-turn')).toBeInViewport({ ratio: 1 })
  const shown = async (name) => Number((await figure(page, name).innerText()).slice(1, -1))
  const [cash, laundered] = [await shown('cash'), await shown('laundered')]

  await send(page, 'end-turn')
  await untilRoundTwo()
  expect(carlasSteps(bruno)).toEqual(['hiredMuscle', 'bribedOfficial', 'laundered', 'assigned'])
  await expectFigure(page, CARLA, 'cash', cash)
  await expectFigure(page, CARLA, 'laundered', laundered)
  await expect(page.locator('[data-spot=east] .weight')).toHaveText('5')
})

test('a plan is sent whole and once, though the link drops and the page reloads between its steps', async ({
  room,
}) => {
  const { page, bruno, untilCarla, untilRoundTwo } = await beforeCarlasTurn(room)
  // The answer to each of the first two steps is lost with its link.
  const lost: string[] = []
  await interceptLink(page, (frame) => {
    const [step] = frame.type === 'step' && frame.ack !== undefined ? frame.log : []
    if (!step || lost.length === 2) return
    lost.push(step.type)
    return 'drop'
  })
  await page.reload()
  await expect(page.getByTestId('plan-ahead')).toBeVisible()
  await hire(page, 'blueMuscle', 'auditor', 'official')
  await move(page, 'committee', 'boss', 'east')
  await untilCarla()

  await use(page, id('end-turn'))
  await expect.poll(() => lost).toEqual(['hiredMuscle', 'hired'])
  await page.reload()
  await untilRoundTwo()
  expect(carlasSteps(bruno)).toEqual([
    'hiredMuscle',
    'hired',
    'bribedOfficial',
    'laundered',
    'assigned',
  ])
})

test('the map shows control, strength and danger, and a quiet turn is one tap', async ({
  room,
}) => {
  const { page, bruno, untilCarla, untilRoundTwo } = await beforeCarlasTurn(room)
  const own = (area: string) => page.locator(`[data-spot=${area}] [data-stack="${CARLA}"]`)
  await expect(page.locator('[data-spot=italy] .weight')).toHaveText(['6', '2'])
  await expect(page.locator('[data-controlled]')).toHaveCount(3)
  await expect(own('italy')).toHaveAttribute('data-threat', '0')
  await expect(own('central')).toHaveAttribute('data-threat', '2')
  await expect(page.getByTestId('hand')).toBeInViewport({ ratio: 1 })

  await untilCarla()
  await bruno.exchange()
  const cash = bruno.view.cash[CARLA]
  const most = Math.floor((cash * 2) / 3)
  await expect(page.getByTestId('end-turn')).toHaveText(`Launder $${most}M and end turn`)
  await use(page, id('end-turn'))
  await untilRoundTwo()
  await expectFigure(page, CARLA, 'laundered', most)
  await expect(page.getByRole('img', { name: 'In the lead' })).toHaveCount(1)
})

test('a quiet round takes four taps, and no harmless choice asks twice', async ({ room }) => {
  const [page] = await room.lobby({ game: 'family', sizes: [PHONE], bots: 3, level: 'Easy' })
  await start(page)

  // A round is quiet if a bot chairs it and puts one Split to the vote.
  const taps = new Map<number, string[]>()
  for (let sight = await look(page); sight !== 'over'; sight = await look(page)) {
    if (!sight?.asked && !sight?.talking) continue
    if (taps.get(sight.round - 1)?.length === 4) break
    const { round, stage, asked } = sight
    const tap = async (selector: string) => {
      taps.set(round, [...(taps.get(round) ?? []), asked ? stage : 'ready'])
      await use(page, selector, 'quick')
    }
    if (stage === 'propose' && asked) for (const face of [0, 1]) await tap(`[data-face="${face}"]`)
    const control = { station: 'stop', turn: 'end-turn' }[stage] ?? 'confirm'
    await tap(id(asked ? control : 'ready'))
    const answered = asked ? `[data-asked="${asked}"]` : `${id('ready')}:not([aria-disabled])`
    await expect(page.locator(answered)).toHaveCount(0)
  }
  expect(taps.get(0)).toEqual(['station'])
  expect([...taps.values()]).toContainEqual(['ready', 'vote', 'playCards', 'turn'])
})

test('cards that are turned face down show nowhere on the board', async ({ room }) => {
  const { page } = await beforeCarlasTurn(room)
  const faces = page.locator('.foot .card-face:visible, [data-spot] .own')
  await expect(faces).not.toHaveCount(0)
  await page.evaluate(() => localStorage.setItem('backroom.faceDown', 'true'))
  await page.reload()
  await expect(page.getByTestId('face-down')).toBeVisible()
  await expect(faces).toHaveCount(0)
})
