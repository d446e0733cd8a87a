// From a tap to its painted effect, at phone size with the CPU slowed four times and the
// animations on, against bots. `npm run bench:tap`
import type { Page } from '@playwright/test'
import { playFamily, PLOTS } from '../e2e/family/flow'
import { playProhis } from '../e2e/prohis/flow'
import { atTable, sit } from '../e2e/support/actions'
import { SIZES } from '../e2e/support/browser'
import { extrasTable } from '../e2e/support/extras'
import { test } from '../e2e/support/fixtures'

const SLOWED = 4
const DECISIONS = { prohis: 25, family: 15 }
const RELOADS = 5

/** Runs in the page. */
function installStopwatch() {
  const taps = (window.taps = [])

  addEventListener(
    'click',
    ({ timeStamp, target }) => {
      const control = target.closest('button, input, [role=button]') ?? target
      const name = control.dataset.testid ?? control.ariaLabel ?? control.textContent.slice(0, 24)
      // The browser reports nothing quicker than 16 ms.
      taps.push({ at: timeStamp, name, painted: 16 })
    },
    true,
  )

  // Event Timing runs from the input to the frame on screen, as in the web's INP measure.
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      const tap = name === 'click' && taps.find(({ at }) => Math.abs(at - startTime) < 1)
      if (tap) tap.painted = duration
    }
  }).observe({ type: 'event', durationThreshold: 16 })

  // A move has a second effect, when the host has answered it.
  window.WebSocket = class extends WebSocket {
    constructor(...parameters) {
      super(...parameters)
      this.addEventListener('message', ({ data }) => {
        const tap = data.includes('"ack":') && taps.at(-1)
        const stop = () => (tap.answered = performance.now() - tap.at)
        if (tap)
          requestAnimationFrame(() => scheduler.postTask(stop, { priority: 'user-blocking' }))
      })
    }
  }

  new MutationObserver(() => {
    if (document.querySelector('[data-testid=table]')) window.seatedAt ??= performance.now()
  }).observe(document, { childList: true, subtree: true })
}

function spread(samples: number[]) {
  const sorted = samples.toSorted((a, b) => a - b).map(Math.round)
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]
  return { samples: sorted.length, median: at(0.5), p95: at(0.95), worst: at(1) }
}

async function timeReloads(phone: Page) {
  const times = []
  while (times.length < RELOADS) {
    await phone.reload()
    await atTable(phone)
    times.push(await phone.evaluate(() => window.seatedAt))
  }
  return times
}

for (const game of ['prohis', 'family'] as const) {
  test(game, async ({ room, host }) => {
    const [owner] = await extrasTable(host, game, 'Anna')
    await owner.exchange({ type: 'stand' }, { type: 'configure', pace: 'brisk' })
    const phone = await room.guest(SIZES.phone, { reducedMotion: 'no-preference' })
    await phone.addInitScript(installStopwatch)
    await sit(phone, 'Bruno')
    await owner.exchange(...Array(3).fill({ type: 'addBot', level: 'easy' }), { type: 'start' })
    const session = await phone.context().newCDPSession(phone)
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWED })
    const reloads = await timeReloads(phone)

    let decisions = 0
    const until = () => ++decisions > DECISIONS[game]
    if (game === 'prohis') await playProhis([phone], { until })
    else await playFamily([phone], { until, plots: PLOTS })

    const taps = await phone.evaluate(() => window.taps)
    console.table({
      'Tap to its effect, ms': spread(taps.map(({ painted }) => painted)),
      'Tap to the host’s answer, ms': spread(taps.flatMap(({ answered }) => answered ?? [])),
      'Reload to the table, ms': spread(reloads),
    })
    const slowest = taps.sort((a, b) => b.painted - a.painted).slice(0, 8)
    console.log(`Slowest: ${slowest.map(({ name, painted }) => `${name} ${painted}`).join(', ')}`)
  })
}
