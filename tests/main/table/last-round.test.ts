import { expect, test } from 'vitest'
import { readGame } from '#main/saves/game-file'
import { playUntil, settle, sharedHost, started } from '../evening'

const host = sharedHost()

test('the host counts the people for a last round, whoever the sender names', async () => {
  const bot = { type: 'addBot', level: 'easy' }
  const { players } = await started(host, 'family', 2, bot, bot, bot)
  const [ada, bruno] = players
  await playUntil(players, ({ stage }) => stage === 'playCards')
  await ada.play({ type: 'lastRound', agree: true, people: [0] })
  expect(ada.view.rounds).toBe(11)
  await bruno.play({ type: 'lastRound', agree: true })
  await settle(players)
  expect(ada.view.rounds).toBe(2)

  expect(await ada.ask({ type: 'skipped' })).toBeUndefined()
  await playUntil(players)
  const { view } = readGame(host.savePath(ada.match)).match.report('spectator')
  expect(view).toMatchObject({ round: 2, result: ada.view.result })
})
