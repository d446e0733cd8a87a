import { describe, expect, test } from 'vitest'
import { Dossier } from '#engine/games/prohis/bots/hard/dossier'
import { Ledger } from '#engine/games/prohis/bots/ledger'
import { armed, bots, decisions, early, rival, share, ships, smuggles, throws } from './table'

/** Seats 1 to 4 have each had a convoy opened. The chance that seat 5's first one is dirty. */
function suspicionAfter(type, turned) {
  const inspections = [1, 2, 3, 4].flatMap((shipper) => {
    const convoy = { shipper, size: 3, cards: null }
    const stop = { ...convoy, officer: shipper - 1, controller: 'inspector' }
    const thrown = Array(6).fill(null).with(stop.officer, 'inspector')
    return [
      { type: 'shipped', ...convoy },
      { type: 'stopped', ...stop, thrown },
      { type, ...stop, turned, informant: false },
    ]
  })
  const ledger = new Ledger(0, 6, false)
  const dossier = new Dossier(ledger)
  for (const event of [...inspections, { type: 'shipped', shipper: 5, size: 3, cards: null }]) {
    dossier.observe(event)
    ledger.observe(event)
  }
  const cargoes = dossier.belief(5).cargoes()
  return cargoes.reduce((sum, { cargo, weight }) => sum + (cargo.illegal > 0 ? weight : 0), 0)
}

describe('hard adapts', () => {
  test('it stops more convoys at a table of smugglers than at an honest one', () => {
    const keenness = (style) =>
      share(decisions(bots.hard, rival(style)).filter(early).filter(armed), throws)
    const smugglers = keenness({ wishes: ['illegal', 'deck', 'legal'], nerve: 1 })
    expect(smugglers).toBeGreaterThan(2 * keenness({ wishes: ['legal'], nerve: 0 }))
  })

  test("what the others were found to ship colours a stranger's first convoy", () => {
    expect(suspicionAfter('seized', ['illegal', 'illegal', null])).toBeGreaterThan(
      suspicionAfter('cleared', ['legal', 'legal', 'legal']) + 0.15,
    )
  })

  test('it smuggles more past a table that waves than past one that stops everything', () => {
    const nerve = (zeal) => {
      const made = decisions(bots.hard, rival({ zeal }), { games: 14 }).filter(early)
      const convoys = made.filter(ships).filter(({ view }) => view.hand.illegal > 0)
      return share(convoys, smuggles)
    }
    expect(nerve(0)).toBeGreaterThan(nerve(1) + 0.2)
  })
})

describe('hard bluffs', () => {
  const convoys = decisions(bots.hard, bots.normal, { games: 14 }).filter(early).filter(ships)

  test('with illegal goods in hand it lays clean convoys and dirty ones', () => {
    const tempted = convoys.filter(({ view }) => view.hand.illegal > 0)
    expect(share(tempted, smuggles)).toBeGreaterThan(0.15)
    expect(share(tempted, smuggles)).toBeLessThan(0.85)
  })

  test('in some positions the lot decides what it ships', () => {
    const mixed = convoys.filter(({ view, events }) => {
      const [low, high] = [0.1, 0.9].map((lot) => {
        const temperament = { nerve: 0, greed: 0, spite: 0 }
        const bot = bots.hard({ seat: 0, seats: 4, temperament, random: () => lot })
        for (const event of events) bot.observe(event)
        return JSON.stringify(bot.decide(view))
      })
      return low !== high
    })
    expect(mixed.length).toBeGreaterThan(0)
  })
})
