import { describe, expect, test } from 'vitest'
import { anyMove, GAME_IDS, join, names, notes, playToSecretChoice, playUntil } from '../evening'
import { settle, sharedHost, SHORT, started } from '../evening'

const host = sharedHost()

async function leaves(player, owner) {
  await player.close()
  await owner.until(({ table }) => table.players[player.view.seat].away)
}

async function asks(seat, name, answerer) {
  const asker = await join(host)
  await asker.ask({ type: 'askSeat', seat, name })
  await answerer.exchange()
  return asker
}

const answer = (asker, approve) => ({ type: 'answerRequest', guest: asker.table.you.id, approve })

describe.each(GAME_IDS)('a seat in %s', (game) => {
  test('comes back to its token with the same hand, prompt and secret choice', async () => {
    const { players, owner } = await started(host, game, 4)
    await playToSecretChoice(players)
    const player = players.findLast((each) => each.isAwaited)
    await player.play(anyMove(player))
    await leaves(player, owner)
    const back = await join(host, { token: player.token })
    expect([back.view, back.log]).toEqual([player.view, player.log])
    expect(back.table.players[player.view.seat].away).toBe(false)
  })

  test('goes to its newest connection, and the late close of the old one changes nothing', async () => {
    const { players, owner } = await started(host, game)
    const older = players[1]
    older.ws.pause()
    const newer = await join(host, { token: older.token })
    older.send({ type: 'say', text: 'Still mine' })
    older.ws.resume()
    await older.until(({ closed }) => closed)
    await settle([newer, owner])
    expect(older.bye).toBe('displaced')
    expect(owner.chat).toEqual([])
    expect(owner.table.players[1].away).toBe(false)
    expect(newer.view.hand).toEqual(older.view.hand)
  })

  test("does not go to someone who comes under the absent player's name", async () => {
    const { players, owner } = await started(host, game)
    await leaves(players[1], owner)
    const impostor = await asks(1, 'Bruno', owner)
    expect(await impostor.ask({ type: 'sit', name: 'Bruno' })).toBe('wrongStage')
    expect(await impostor.ask(answer(impostor, true))).toBe('notOwner')
    expect(await players[2].ask(answer(impostor, true))).toBe('notOwner')
    await owner.ask(answer(impostor, false))
    await impostor.exchange()
    expect(impostor.frames).toContainEqual({ type: 'refused', reason: 'requestDeclined' })
    expect(impostor.view).toMatchObject({ seat: null, hand: null, prompt: null })
  })

  test('moves to a new device when the owner approves, and the old token is dead', async () => {
    const { players, owner } = await started(host, game)
    await leaves(players[1], owner)
    const laptop = await asks(1, 'Bruno', owner)
    expect(owner.table.requests).toEqual([{ guest: laptop.table.you.id, name: 'Bruno', seat: 1 }])
    await owner.ask(answer(laptop, true))
    await settle([laptop, players[2]])

    expect(laptop.view).toEqual(players[1].view)
    expect(notes(players[2])).toMatchObject([{ note: 'tookSeat', seat: 1, name: 'Bruno' }])
    expect((await join(host, { token: players[1].token })).view.hand).toBeNull()
  })

  test('moves from a connected player only with their consent', async () => {
    const { players, owner } = await started(host, game)
    const bruno = players[1]
    const { hand } = bruno.view
    const friend = await asks(1, 'Zeno', bruno)
    expect(await owner.ask(answer(friend, true))).toBe('needsConsent')
    expect(await owner.ask({ type: 'standIn', seat: 1, level: 'easy' })).toBe('needsConsent')
    expect(owner.table.requests).toEqual([])
    await bruno.ask(answer(friend, true))
    await friend.exchange()
    expect([friend.view.hand, bruno.view.hand]).toEqual([hand, null])
    expect(notes(bruno)).toMatchObject([{ note: 'tookSeat', was: 'Bruno', name: 'Zeno' }])
  })

  test('is played by a bot while its player is gone, and handed back', async () => {
    const { players, owner } = await started(host, game)
    const [, bruno, carla] = players
    await playUntil(players, ({ awaited }) => awaited.includes(1))
    await leaves(bruno, owner)
    expect(owner.view.awaited).toContain(1)
    await owner.ask({ type: 'standIn', seat: 1, level: 'normal' })
    await owner.until(({ view }) => !view.awaited.includes(1))

    const back = await join(host, { token: bruno.token })
    expect(await back.ask(back.envelope({ type: 'pass' }))).toBe('botHasSeat')
    expect(await carla.ask({ type: 'handBack', seat: 1 })).toBe('notOwner')
    await back.ask({ type: 'handBack', seat: 1 })
    await settle([owner, carla])
    await playUntil([owner, back, carla], ({ awaited }) => awaited.includes(1))
    expect(await back.play(anyMove(back))).toBeUndefined()
    expect(notes(carla).map(({ note }) => note)).toEqual(['stoodIn', 'handedBack'])
  })

  test('passes from a bot to a latecomer, who plays the game out', async () => {
    const { players, owner } = await started(host, game, 2, SHORT, {
      type: 'addBot',
      level: 'easy',
    })
    await playUntil(players, () => owner.log.length > 12)
    const late = await asks(2, 'Zeno', owner)
    await owner.ask(answer(late, true))
    await settle([...players, late])
    expect(late.table.players[2]).toMatchObject({ name: 'Zeno', person: true, bot: null })
    await playUntil([...players, late])
    expect(late.table.stage).toBe('finished')
  })

  test('goes to a bot when its player is removed', async () => {
    const { players, owner } = await started(host, game)
    await owner.ask({ type: 'removeSeat', seat: 2 })
    expect(await players[2].until(({ bye }) => bye)).toBe('removed')
    expect(owner.table.players[2]).toMatchObject({ person: false, bot: 'normal' })
    expect(notes(owner)).toMatchObject([{ note: 'removed', was: 'Carla', name: names(owner)[2] }])
    expect((await join(host, { token: players[2].token })).view.hand).toBeNull()
  })

  test('tells a second tab, or the owner watching, no more than any spectator', async () => {
    const { players } = await started(host, game)
    const early = await join(host)
    await playToSecretChoice(players)
    const ownerWatching = await join(host, { key: host.key })
    await early.exchange()
    expect([ownerWatching.view, ownerWatching.log]).toEqual([early.view, early.log])
    expect(early.view).toMatchObject({ seat: null, hand: null, shown: null })
  })
})

test('a request can be withdrawn, and rivals for a seat are told when it is taken', async () => {
  const { players, owner } = await started(host)
  await leaves(players[1], owner)
  const [gone, winner, loser] = [
    await asks(1, 'X', owner),
    await asks(1, 'Y', owner),
    await asks(1, 'Z', owner),
  ]
  await gone.ask({ type: 'withdrawRequest' })
  await owner.until(({ table }) => table.requests.length === 2)
  expect(await owner.ask(answer(gone, true))).toBe('noSuchRequest')
  await owner.ask(answer(winner, true))
  await loser.exchange()
  expect(loser.frames).toContainEqual({ type: 'refused', reason: 'requestDeclined' })
  expect(owner.table.requests).toEqual([])
})
