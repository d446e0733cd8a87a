import type { Page } from '@playwright/test'
import { cardsOf, CONTROLLERS } from '#engine/games/prohis/cards'
import type { Move, View } from '#engine/games/prohis/schemas'
import { Guest } from '../../main/client'
import { HostProcess, ROOMY } from '../../main/host-process'
import { hostTable, seats, setPace, start } from '../support/actions'
import { expect, test as base, type Room } from '../support/fixtures'
import { REPEATABLE } from '../support/launch'

// People on bare sockets, who cost far less than a page each, and whose habits a test can count on.

/** At or near the limit of 24 characters. */
export const LONG_NAMES = [
  'Maximiliana Wolkenstein',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'Bartolomeo Pappalardo Jr',
  'عبد الرحمن بن عبد العزيز',
  '<b>{shipper}</b> | @:log',
  'Wilhelmina Featherstone',
]

/**
 * Seat 1 stops the first convoy of seat 0, names a price and takes the second offer. Everything
 * else is waved through. When stopped, a rival offers one card, and then two.
 */
function habit({ prompt, seat, turn, hand, warehouse, warehouseSizes, convoy }: View): Move {
  const cards = cardsOf(hand)
  const answers = convoy?.stop?.answers ?? 0
  switch (prompt.kind) {
    case 'turn':
      return cards.length > 6 - (seat % 2)
        ? { type: 'ship', cards: cards.slice(0, 3) }
        : { type: 'draw', from: 'deck' }
    case 'secondDraw':
      return { type: 'draw', from: prompt.draw[0] }
    case 'checkpoint':
      return seat === 1 && turn === 0 && warehouseSizes[0] === 0
        ? { type: 'throw', controller: CONTROLLERS.findLast((card) => hand[card]) }
        : { type: 'wave' }
    case 'offer': {
      const stored = cardsOf(warehouse).slice(0, answers)
      const held = cards.slice(0, 1 + answers - stored.length)
      return { type: 'offer', hand: held, warehouse: stored }
    }
    case 'answer':
      if (answers === 1) return { type: 'namePrice', price: 5 }
      return { type: prompt.accept ? 'accept' : 'inspect' }
    case 'inspection':
      return { type: 'turnOver', index: prompt.faceDown[0] }
  }
}

export class Rival extends Guest {
  /** While this is set, the table waits for them. */
  pondering = false
  #answered

  take(frame) {
    super.take(frame)
    if (!this.pondering) this.act()
  }

  act() {
    this.pondering = false
    if (!this.view || !this.isAwaited || this.view.prompt.id === this.#answered) return
    this.#answered = this.view.prompt.id
    this.send(this.envelope(habit(this.view)))
  }
}

/** A dealt game, with the page in seat 0 and a rival for each other name. */
export async function dealAmongRivals(
  room: Room,
  page: Page,
  [name, ...others] = ['Anna', 'Bruno', 'Carla'],
  pace: Parameters<typeof setPace>[1] = 'Instant',
) {
  await hostTable(page, 'prohis', name)
  const rivals: Rival[] = []
  for (const other of others) {
    const rival = new Rival(room.host.port)
    await rival.until(({ table }) => table)
    expect(await rival.ask({ type: 'sit', name: other })).toBeUndefined()
    rivals.push(rival)
  }
  await expect(seats(page)).toHaveCount(1 + others.length)
  await setPace(page, pace)
  await start(page)
  return rivals
}

/** Rivals send no pings, and nor does a page whose clock is stopped, so this host does not mind. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
  host: async ({}, use) => {
    const limits = { ...ROOMY, silenceMs: 3_600_000 }
    const host = await HostProcess.start({ limits, ...REPEATABLE })
    await use(host)
    await host.dispose()
  },
})
