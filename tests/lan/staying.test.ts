import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, vi } from 'vitest'
import { GAMES } from '#engine/games/index'
import { LIMITS } from '#engine/protocol/limits'
import { audit, deal, isOver, sitDown, step, until } from '../soak/play'
import { App, direct, test, within } from './apps'

vi.setConfig({ maxConcurrency: 10 })

/** A short game, some moves in: the owner, a guest in the app, and one on a phone. */
async function inPlay(room, join, game) {
  const laptop = await room.device({ wlan0: '192.168.1.10/24' })
  const other = await room.device({ wlan0: '192.168.1.11/24' })
  const phone = await room.device({ wlan0: '192.168.1.12/24' })
  const [owner, guest] = await Promise.all([App.on(laptop), App.on(other), room.settle()])
  await owner.openTable(game.id)
  const players = [owner.route(), guest.route(owner.address), direct(phone, owner.address)].map(
    join,
  )
  for (const player of players) player.playing = false
  await sitDown(players)
  players[0].send({ type: 'configure', options: { lesson: true } })
  await deal(players)
  for (let moves = 0; moves < 8; moves++) await step(players)
  return { owner, guest, phone, players }
}

const playOn = (players) => players.forEach((player) => player.resume())

/** Every acknowledged move is saved once, and each player knows just what the save says. */
async function finish({ host }, players) {
  playOn(players)
  await until(players, () => isOver(players))
  audit(host, players)
}

const away = (player) => () => player.table.players.map((seat) => seat.away)

describe.concurrent.each(GAMES)('in $id', (game) => {
  test('both ends notice within 15 s that a link has died without closing', async ({
    room,
    join,
    expect,
  }) => {
    const { owner, guest, players } = await inPlay(room, join, game)
    const first = players[1].link.socket
    await guest.device.drop({ input: '', output: '' })
    playOn(players)
    await Promise.all([
      expect.poll(away(players[0]), within(15)).toEqual([false, true, false]),
      expect.poll(() => first.readyState, within(15)).toBe(first.CLOSED),
    ])

    await guest.device.heal()
    await finish(owner, players)
    expect(away(players[0])()).toEqual([false, false, false])
  })

  test('a host that sleeps until its guests give up has lost nobody a turn', async ({
    room,
    join,
    expect,
  }) => {
    const { owner, players } = await inPlay(room, join, game)
    const gaveUp = once(players[1].link, 'close')
    owner.host.process.kill('SIGSTOP')
    playOn(players)
    await Promise.all([gaveUp, sleep(1.3 * LIMITS.silenceMs)])
    players[2].dial()
    owner.host.process.kill('SIGCONT')

    await finish(owner, players)
    expect(players[0].table.players.map(({ bot }) => bot)).toEqual([null, null, null])
    expect(owner.host.errors).toBe('')
  })

  test('one packet in twenty lost each way loses no move', async ({ room, join, expect }) => {
    const { owner, players } = await inPlay(room, join, game)
    const some = 'numgen random mod 20 == 0 counter'
    await owner.device.drop({ input: some, output: some })
    await finish(owner, players)
    expect(await owner.device.sh('nft list table inet faults')).toMatch(/packets [1-9]/)
  })

  test('the guests of a host that was killed return by themselves', async ({
    room,
    join,
    expect,
  }) => {
    const { owner, players } = await inPlay(room, join, game)
    await owner.host.kill()
    playOn(players)
    await owner.host.start()
    await owner.openDesk()
    players[0].route = owner.route()
    expect(await owner.ask('resume', { save: players[0].match })).toMatchObject({ type: 'done' })
    await finish(owner, players)
  })

  test("when the host's address changes, a player asks for the seat at the new one", async ({
    room,
    join,
    expect,
  }) => {
    const { owner, guest, phone, players } = await inPlay(room, join, game)
    const [page, , before] = players
    await guest.browse()
    await owner.device.sh('ip address flush dev wlan0; ip address add 192.168.1.99/24 dev wlan0')
    const moved = '192.168.1.99:4747'
    await expect.poll(() => page.table.invite, within(10)).toBe(`http://${moved}`)
    await expect.poll(() => guest.desk.nearby[0]?.address, within(15)).toBe(moved)

    // A token goes only to the address that issued it, so the phone comes as a stranger.
    before.leave()
    const after = Object.assign(join(direct(phone, moved)), { playing: false })
    await until([after], () => after.view)
    expect(after.view.seat).toBeNull()
    after.send({ type: 'askSeat', seat: 2, name: 'Player 2' })
    await expect.poll(() => page.table.requests.length, within(15)).toBe(1)
    const asker = after.table.you.id
    after.match = undefined
    page.send({ type: 'answerRequest', guest: asker, approve: true })
    await until([after], () => after.view.seat === 2)

    expect(after.view).toEqual(before.view)
    await until([page], () => page.log.at(-1).note === 'tookSeat')
    const stale = Object.assign(join(direct(phone, moved)), { token: before.token })
    await until([stale], () => stale.view)
    expect(stale.view.seat, 'the old token no longer holds the seat').toBeNull()
  })
})
