import { expect, test } from 'vitest'
import { anyMove, playUntil, settle, sharedHost, started } from '../evening'

const host = sharedHost()

test('a rival with no controller is awaited at the checkpoint like any other', async () => {
  const { players, owner } = await started(host, 'prohis')
  const unarmed = () => players.find(({ view }) => view.prompt?.controllers?.length === 0)
  for (await playUntil(players, unarmed); !unarmed(); await playUntil(players, unarmed)) {
    await owner.ask({ type: 'start' })
    await settle(players)
  }
  const rivals = players.filter(({ view }) => view.prompt?.kind === 'checkpoint')
  const seats = rivals.map(({ view }) => view.seat)
  expect(seats).toHaveLength(2)
  expect(players.map(({ view }) => view.awaited)).toEqual([seats, seats, seats])
})

test('a bot that has nothing to weigh still takes a second over it', async () => {
  const bot = { type: 'addBot', level: 'random' }
  const { players, owner } = await started(host, 'prohis', 1, bot, bot)
  await playUntil(players, ({ prompt }) => prompt?.kind === 'turn')
  await owner.ask({ type: 'configure', pace: 'brisk' })

  const began = performance.now()
  while (owner.isAwaited) await owner.play(anyMove(owner))
  const { view } = owner
  await owner.until(() => owner.view !== view)
  // A timer may fire a millisecond early.
  expect(performance.now() - began).toBeGreaterThan(990)
})
