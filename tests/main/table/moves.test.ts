import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { hostMessage } from '#engine/protocol/host-messages'
import { anyMove, GAME_IDS, join, playToSecretChoice, playUntil, settle } from '../evening'
import { sharedHost, SHORT, started } from '../evening'

const host = sharedHost()
const saved = ({ match }) =>
  readFileSync(host.savePath(match), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const awaited = (players) => players.find((player) => player.isAwaited)

describe.each(GAME_IDS)('a move in %s', (game) => {
  test('is on the disk by the time that anyone hears of it', async () => {
    const { players } = await started(host, game)
    const mover = awaited(players)
    const move = anyMove(mover)
    const onDisk = new Promise((resolve) => mover.ws.once('message', () => resolve(saved(mover))))
    mover.send(mover.envelope(move))
    expect((await onDisk).at(-1)).toEqual({ seat: mover.view.seat, id: 1, move })
  })

  test('that is tapped twice, or sent again after rejoining, is played once', async () => {
    const { players } = await started(host, game)
    const mover = awaited(players)
    const sent = mover.envelope(anyMove(mover))
    const frames = await mover.exchange(sent, sent)
    expect(frames.map(({ ack }) => ack)).toEqual([1, 1])
    expect(frames[1]).toEqual({ type: 'step', view: {}, log: [], ack: 1 })

    const back = await join(host, { token: mover.token })
    expect(back.lastMove).toBe(1)
    expect(await back.exchange(sent)).toEqual([frames[1]])
    expect(await back.ask({ ...sent, id: 2 })).toBe('promptClosed')
    expect(saved(back).filter(({ move }) => move)).toHaveLength(1)
  })

  test('that is refused says why, and disturbs nobody', async () => {
    const { players } = await started(host, game)
    const mover = awaited(players)
    const idler = players.find((player) => player !== mover)
    const watcher = await join(host)
    const good = mover.envelope(anyMove(mover))
    await settle(players)

    expect(await idler.exchange(good)).toEqual([
      { type: 'refused', reason: 'promptClosed', move: 1 },
    ])
    expect(await watcher.ask(good)).toBe('notSeated')
    expect(await mover.ask({ ...good, match: '0'.repeat(16) })).toBe('promptClosed')
    expect(await mover.ask({ ...good, id: 7 })).toBe('malformed')
    expect(await mover.ask({ ...good, move: { type: 'cheat' } })).toBe('malformed')
    expect(await mover.ask({ ...good, move: { type: 'inspect', and: 1 } })).toBe('malformed')
    expect((await settle([...players, watcher])).flat()).toEqual([])
    expect(saved(mover).filter(({ move }) => move)).toEqual([])
    expect(await mover.ask(good)).toBeUndefined()
  })

  test('counts for each of a full table that answers at the same instant', async () => {
    const { players } = await started(host, game, game === 'prohis' ? 6 : 5)
    await playToSecretChoice(players)
    const choosers = players.filter((player) => player.isAwaited)
    const refusals = await Promise.all(choosers.map((player) => player.play(anyMove(player))))
    expect(refusals).toEqual(Array(5).fill(undefined))
    expect(
      new Set(
        saved(players[0])
          .slice(-5)
          .map(({ seat }) => seat),
      ).size,
    ).toBe(5)
  })

  test('that changes a secret choice reaches nobody else', async () => {
    const { players } = await started(host, game)
    const watcher = await join(host)
    await playToSecretChoice(players)
    const chooser = awaited(players)
    const others = [...players.filter((player) => player !== chooser), watcher]
    await chooser.play(anyMove(chooser))
    await settle(others)
    for (let again = 0; again < 5; again++) {
      expect(await chooser.play(anyMove(chooser))).toBeUndefined()
    }
    expect((await settle(others)).flat()).toEqual([])
  })

  test('leaves each page, step by step, with just what it would get by rejoining', async () => {
    const { players, owner } = await started(host, game, 3, SHORT)
    const watcher = await join(host)
    expect(await watcher.ask({ type: 'askRecord' })).toBe('wrongStage')
    await playUntil(players)
    await watcher.exchange()

    const { seed } = saved(owner)[0]
    for (const guest of [...players, watcher]) {
      for (const frame of guest.frames) hostMessage.parse(frame)
      expect(JSON.stringify(guest.frames)).not.toContain(seed)
      const back = await join(host, { token: guest.token })
      expect([back.view, back.log]).toEqual([guest.view, guest.log])
      const [{ record }] = await back.exchange({ type: 'askRecord' })
      expect(record.deal.seed).toBe(seed)
    }
  })
})

test("an illegal move is refused with the rule's own reason", async () => {
  const { players } = await started(host, 'prohis')
  expect(await awaited(players).play({ type: 'pass' })).toBe('tooEarlyToPass')
})

describe('an offer in The Family', () => {
  async function offerMade() {
    const { players } = await started(host, 'family')
    while (players[0].view.phase === 'setup') {
      await awaited(players).play({ type: 'stopStationing' })
      await settle(players)
    }
    const chairman = players[players[0].view.chairman]
    const [payer, third] = players.filter((player) => player !== chairman)
    const [promise] = payer.view.standing.promises[chairman.view.seat]
    const offer = { type: 'offer', payer: payer.view.seat, promiser: chairman.view.seat, promise }
    await payer.play({ ...offer, sum: 5 })
    await chairman.exchange()
    return { chairman, payer, third, offer }
  }

  test('reaches nobody but its two parties', async () => {
    const { chairman, payer, third, offer } = await offerMade()
    await chairman.play({ ...offer, sum: 9 })
    await payer.exchange()
    expect(payer.view.offers).toMatchObject([{ sum: 9 }])
    expect(await third.exchange()).toEqual([])
    expect(third.log.filter(({ type }) => type.startsWith('offer'))).toEqual([])
  })

  test('that is replaced while its acceptance is on the way is not accepted', async () => {
    const { chairman, payer, offer } = await offerMade()
    const [{ id, from }] = chairman.view.offers
    const acceptance = chairman.envelope({ type: 'accept', from, offer: id })
    await payer.play({ ...offer, sum: 1 })
    expect(await chairman.ask(acceptance)).toBeDefined()
    expect(chairman.view).toMatchObject({ offers: [{ sum: 1 }], cash: [15, 15, 15] })
  })
})
