import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { GAMES } from '#engine/games/index'
import { prohis } from '#engine/games/prohis/index'
import { startHost } from '#main/host'
import { personWithToken } from '#main/party/state'
import { Publisher } from '#main/party/subscribers/publisher'
import { Feed } from '#main/table/match/feed'
import { randomOf } from '../engine/seeded'
import { ROOMY, scratchFolder } from '../main/host-process'
import { WatchedGame, watchParty } from './leaks'
import { TRIALS } from './trials'

describe.each(GAMES)('a sample of the soak in $id', (game) => {
  test.for(Object.entries(TRIALS))('%s', async ([name, { run, sample, done }], { skip }) => {
    skip(name === 'sleep' && process.platform === 'win32', 'Windows has no SIGSTOP')
    expect(done(await run(game, sample, randomOf(1)))).toBeGreaterThanOrEqual(sample)
  })
})

describe('the check at the socket finds a leak that is planted', () => {
  /** The host runs in this process, so that the leak is in its code and in the oracle's rules. */
  async function watchGame(tables = 1) {
    const dataDir = scratchFolder()
    const options = { dataDir, port: 0, loopback: true, table: 'prohis', limits: ROOMY }
    const host = await startHost(options)
    onTestFinished(async () => {
      vi.restoreAllMocks()
      await host.stop()
      rmSync(dataDir, { recursive: true })
    })
    const savePath = (id) => join(dataDir, 'games', `${id}.jsonl`)
    if (tables > 1) await watchParty({ ...host, savePath }, prohis, tables, randomOf(1))
    else await new WatchedGame({ ...host, savePath }, prohis, randomOf(1)).run()
  }

  test("in a view, which shows the deck's top card", async () => {
    const { view } = prohis
    vi.spyOn(prohis, 'view').mockImplementation((state, viewer) => ({
      ...view(state, viewer),
      top: state.deck.at(-1) ?? null,
    }))
    await expect(watchGame()).rejects.toThrow('Leak')
  })

  test('in the party, which tells the other tables of a move', async () => {
    const { onChange } = Publisher.prototype
    vi.spyOn(Publisher.prototype, 'onChange').mockImplementation(function (change) {
      onChange.call(this, change)
      for (const { tokenHash, connection } of change.step ? this.party.presence.sessions : []) {
        const isElsewhere = personWithToken(this.party.state, tokenHash).table !== change.step.table
        if (isElsewhere) connection.send({ type: 'step', view: {}, log: [] })
      }
    })
    await expect(watchGame(2)).rejects.toThrow('Leak')
  })

  test('in the host, which sends an empty frame when only a secret has changed', async () => {
    const { step } = Feed.prototype
    vi.spyOn(Feed.prototype, 'step').mockImplementation(function (...given) {
      return step.apply(this, given) ?? '{"type":"step","view":{},"log":[]}'
    })
    await expect(watchGame()).rejects.toThrow('Leak')
  })
})
