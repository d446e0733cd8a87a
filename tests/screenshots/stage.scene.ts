import { randomOf } from '../engine/seeded'
import { extrasTable } from '../e2e/support/extras'
import { test } from '../e2e/prohis/rivals'
import { stopClock, takeClock } from '../e2e/table/clock'
import { drawAsItIs } from './draw'

const NAMES = ['Anna', 'Bruno', 'Carla', 'Bartolomeo Pappalardo Jr', 'Elena']
const STEP_MS = 450

for (const game of ['prohis', 'family'] as const) {
  test(`each kind of scene of ${game} on the television`, async ({ room, host }) => {
    const extras = await extrasTable(host, game, ...NAMES)
    const television = await room.bigScreen()
    await takeClock(television)
    await television.getByTestId('lobby').waitFor()
    await drawAsItIs(television, `stage-${game}-lobby`)
    const options = { lesson: true }
    await extras[0].exchange({ type: 'configure', pace: 'relaxed', options }, { type: 'start' })
    const stage = television.getByTestId('stage')
    await stage.waitFor()
    await stopClock(television)

    const drawn = new Set()
    async function watchScenes() {
      for (;;) {
        const { scene = 'rest', revealed } = await stage.evaluate(({ dataset }) => ({ ...dataset }))
        const name = revealed === 'true' ? scene : `${scene}-suspense`
        if (!drawn.has(name)) await drawAsItIs(television, `stage-${game}-${name}`)
        drawn.add(name)
        if (scene === 'rest') return
        if (await television.getByTestId('finale').isVisible()) {
          await television.clock.runFor(7000)
          await drawAsItIs(television, `stage-${game}-finale`)
        }
        await television.clock.fastForward(revealed === 'true' ? 10_000 : STEP_MS)
      }
    }

    const random = randomOf(3)
    for (;;) {
      await Promise.all(extras.map((extra) => extra.exchange()))
      await watchScenes()
      const mover = extras.find((extra) => extra.isAwaited)
      if (!mover) break
      await mover.play(mover.game.bots.random({ seat: mover.view.seat, random }).decide(mover.view))
    }
    await television.clock.resume()
    await television.getByTestId('result').waitFor()
    await television.getByTestId('chart').waitFor()
    await drawAsItIs(television, `stage-${game}-result`)
  })
}

for (const game of ['prohis', 'family'] as const) {
  test(`the introduction to ${game}`, async ({ room, host }) => {
    const [anna] = await extrasTable(host, game, 'Anna')
    const television = await room.bigScreen()
    await television.getByTestId('lobby').waitFor()
    const intro = television.getByTestId('intro')
    while (!(await intro.isVisible())) await anna.exchange({ type: 'intro', action: 'play' })
    for (let slide = 1; await intro.isVisible(); slide++) {
      await intro.locator('.drawing').waitFor()
      await drawAsItIs(television, `stage-${game}-intro-${slide}`)
      await intro.getByRole('button', { name: 'Next picture' }).click()
    }
  })
}
