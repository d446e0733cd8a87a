import { rmSync, writeFileSync } from 'node:fs'
import { dirname, join as path } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startHost } from '#main/host'
import { BotWorker } from '#main/table/bots/worker-client'
import { GAME_IDS, playUntil, settle, sharedHost, SHORT, started } from '../evening'
import { BACKROOM, ROOMY, scratchFolder } from '../host-process'

const host = sharedHost()
const bots = (...levels) => levels.map((level) => ({ type: 'addBot', level }))

test.each(GAME_IDS)('one person plays %s to the end against a bot of each level', async (game) => {
  const { players } = await started(host, game, 1, SHORT, ...bots('easy', 'normal', 'hard'))
  await playUntil(players)
  expect(players[0].view.result.scores).toHaveLength(4)
  expect(host.errors).toBe('')
})

/** The first Chairman is drawn by lot, so this deals until the lot falls on a bot. */
async function chairedByBot(people, ...levels) {
  const table = await started(host, 'family', people, ...bots(...levels))
  while (table.owner.view.chairman < people) {
    await table.owner.exchange({ type: 'backToLobby' }, { type: 'start' })
  }
  await settle(table.players)
  return table
}

test('a bot Chairman waits until every connected person is ready', async () => {
  const { owner, players } = await chairedByBot(3, 'normal')
  await playUntil(players, ({ meeting }) => meeting?.split)
  const talk = owner.game.talk(owner.view)
  await owner.ask({ type: 'ready', talk })
  await players[1].ask({ type: 'ready', talk })
  await new Promise((resolve) => setTimeout(resolve, 300))
  await settle(players)
  expect(owner.view.meeting.order).toBeNull()
  expect(owner.table.players.map(({ ready }) => ready)).toEqual([true, true, false, false])

  await players[2].close()
  await owner.until(({ log }) => log.some(({ type }) => type === 'voteCalled'))
})

test('a bot answers an offer before it takes the decision concerned', async () => {
  const { owner } = await chairedByBot(1, 'normal', 'normal')
  await playUntil([owner], ({ meeting }) => meeting?.split)
  const promiser = owner.view.standing.promises.findIndex((can, seat) => seat > 0 && can.length > 0)
  const [promise] = owner.view.standing.promises[promiser]
  const from = owner.log.length
  const offer = owner.envelope({ type: 'offer', payer: 0, promiser, promise, sum: 4 })
  await owner.exchange(offer, { type: 'ready', talk: owner.game.talk(owner.view) })
  await playUntil([owner], () => owner.log.some(({ type }) => type === 'voteCalled'))

  const since = owner.log.slice(from)
  const concerns = (terms) => terms?.payer === 0 && terms.promiser === promiser && terms.sum === 4
  const answered = since.findIndex(
    ({ type, deal, offer }) => type !== 'offered' && concerns(deal ?? offer),
  )
  expect(since[answered].because).not.toBe('lapsed')
  expect(answered).toBeLessThan(since.findIndex(({ type }) => type === 'voteCalled'))
})

describe('a bot that fails', () => {
  function worker(onMessage) {
    const folder = scratchFolder()
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const script = path(folder, 'worker.cjs')
    const port = "require('node:worker_threads').parentPort"
    writeFileSync(script, `const port = ${port}; port.on('message', (request) => { ${onMessage} })`)
    return script
  }

  test.each([
    ['reports a fault', "if (!request.forget) port.postMessage({ failure: 'oops' })", 'oops'],
    ['ends its worker', "throw new Error('crash')", 'crash'],
    ['breaks a rule', "if (!request.forget) port.postMessage({ move: { type: 'x' } })", 'refused'],
  ])('when it %s is replaced for that move, and the failure is logged', async (_, code, said) => {
    const logged = []
    const botWorker = worker(code)
    const local = await startHost({
      dataDir: path(dirname(botWorker), 'data'),
      port: 0,
      loopback: true,
      limits: ROOMY,
      files: { renderer: path(dirname(BACKROOM), '../renderer'), botWorker },
      log: (line) => logged.push(line),
    })
    onTestFinished(() => local.stop())
    const { players, owner } = await started(local, 'prohis', 2, ...bots('hard'))
    await playUntil(players, () => owner.log.some((event) => (event.seat ?? event.shipper) === 2))
    expect(logged[0]).toMatch(new RegExp(`hard bot in seat 2 failed: .*${said}`))
  })

  test('by thinking for ever is given up, and the next question gets a fresh worker', async () => {
    const script = worker(`
      while (request.question === 'decide');
      port.postMessage({ move: { type: 'seen' + request.events.length } })`)
    const thread = new BotWorker(script, 1500)
    onTestFinished(() => thread.stop())
    const bot = thread.newBot({})
    bot.events.push({ type: 'a' }, { type: 'b' })
    expect(await thread.ask(bot, 'decide', {})).toEqual({ failure: 'it took too long' })
    thread.timeoutMs = 30_000
    expect(await thread.ask(bot, 'deal', {})).toEqual({ move: { type: 'seen2' } })
    expect(await thread.ask(bot, 'deal', {})).toEqual({ move: { type: 'seen0' } })
  })
})
