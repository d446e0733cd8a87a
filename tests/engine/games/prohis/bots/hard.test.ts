import { describe, expect, test } from 'vitest'
import { EVEN_TEMPER } from '#engine/core/bot'
import { armed, bots, decisions, early, rival, share, ships, smuggles, throws } from './table'

describe('hard adapts', () => {
  test('it stops a shipper who took illegal goods more often than one who did not', () => {
    const checkpoints = decisions(bots.hard, bots.easy, { games: 16 }).filter(early).filter(armed)
    const tookIllegal = ({ view, events }) => {
      const earlier = events.slice(0, -1)
      const since = earlier.slice(1 + earlier.findLastIndex(({ shipper }) => shipper === view.turn))
      return since.some(({ seat, card }) => seat === view.turn && card === 'illegal')
    }
    const others = checkpoints.filter((checkpoint) => !tookIllegal(checkpoint))
    expect(share(checkpoints.filter(tookIllegal), throws)).toBeGreaterThan(share(others, throws))
  })

  test('it throws less at a shipper whose convoys turned out clean than at one who was caught', () => {
    const baiter = rival({ wishes: ['legal', 'deck'], nerve: 0.3, batch: 2, longest: 2 })
    const checkpoints = decisions(bots.hard, baiter, { games: 30 }).filter(early).filter(armed)
    const after = (outcome) =>
      checkpoints.filter(({ view, events }) => {
        const opened = events.filter(({ shipper, turned }) => turned && shipper === view.turn)
        return opened.length > 0 && opened.every(({ type }) => type === outcome)
      })
    expect(share(after('cleared'), throws)).toBeLessThan(share(after('seized'), throws))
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
        const bot = bots.hard({ seat: 0, seats: 4, temperament: EVEN_TEMPER, random: () => lot })
        for (const event of events) bot.observe(event)
        return JSON.stringify(bot.decide(view))
      })
      return low !== high
    })
    expect(mixed.length).toBeGreaterThan(0)
  })
})
