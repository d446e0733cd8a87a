import { describe, expect, test } from 'vitest'
import { armed, bots, decisions, early, rival, share, ships, smuggles, throws } from './table'

describe('hard adapts', () => {
  test('it stops more convoys at a table of smugglers than at an honest one', () => {
    // Both tables draw alike, so counting cards cannot tell them apart.
    const keenness = (nerve) => {
      const made = decisions(bots.hard, rival({ nerve }), { games: 20 }).filter(early)
      const inspected = ({ events }) => events.some(({ type }) => type === 'inspecting')
      return share(made.filter(armed).filter(inspected), throws)
    }
    expect(keenness(1)).toBeGreaterThan(2 * keenness(0))
  })

  test('it smuggles more past a table that waves than past one that stops everything', () => {
    const nerve = (zeal) => {
      const made = decisions(bots.hard, rival({ zeal }), { games: 20 }).filter(early)
      const convoys = made.filter(ships).filter(({ view }) => view.hand.illegal > 0)
      return share(convoys, smuggles)
    }
    expect(nerve(0)).toBeGreaterThan(nerve(1) + 0.2)
  })
})

describe('hard bluffs', () => {
  const convoys = decisions(bots.hard, bots.normal, { games: 20 }).filter(early).filter(ships)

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
