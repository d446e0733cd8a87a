import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Guest } from '../client'
import { anyMove, GAME_IDS, join, notes, openDesk, ownHost, playToSecretChoice } from '../evening'
import { playUntil, settle, SHORT, started } from '../evening'
import { HostProcess, ROOMY } from '../host-process'

const rejoin = (host, players) => Promise.all(players.map(({ token }) => join(host, { token })))
const known = (players) => players.map(({ view, log, lastMove }) => ({ view, log, lastMove }))

describe.each(GAME_IDS)('a game of %s', (game) => {
  test('whose host is killed with half the secret choices in resumes on the same port', async () => {
    const host = await ownHost()
    const { players, owner } = await started(host, game, 4, SHORT)
    await owner.ask({ type: 'configure', locked: true })
    await playToSecretChoice(players)
    const chooser = players.find((player) => player.isAwaited)
    const sent = chooser.envelope(anyMove(chooser))
    await chooser.ask(sent)
    await settle(players)
    const { port, key } = host
    await host.kill()
    appendFileSync(host.savePath(owner.match), '{"seat":1,"id":')

    await host.start()
    expect([host.port, host.key === key]).toEqual([port, false])
    // The guests are knocking before the owner has pressed Resume.
    const back = players.map(({ token }) => new Guest(port, { token }))
    const desk = await openDesk(host)
    await desk.request({ type: 'refresh' })
    expect(desk.desk.saves[0]).toMatchObject({ id: owner.match, game, result: null })
    await desk.request({ type: 'resume', save: owner.match })
    await Promise.all(back.map((guest) => guest.until(({ match }) => match)))

    expect(known(back)).toEqual(known(players))
    expect(back[0].table.locked).toBe(true)
    expect(await back[chooser.view.seat].exchange(sent)).toContainEqual({
      type: 'step',
      view: {},
      log: [],
      ack: sent.id,
    })
    await playUntil(back)
    await desk.request({ type: 'refresh' })
    expect(desk.desk.saves[0].result).toEqual(back[0].view.result)
  })

  // prlimit, which stands in for a full disk here, is Linux's.
  test.runIf(process.platform === 'linux')(
    'waits while the disk is full, then goes on',
    async () => {
      const host = await ownHost()
      const { players, owner } = await started(host, game)
      const path = host.savePath(owner.match)
      const before = readFileSync(path, 'utf8')
      const room = (bytes) =>
        execFileSync('prlimit', [`--pid=${host.process.pid}`, `--fsize=${bytes}:`])
      const mover = players.find((player) => player.isAwaited)
      const { view } = mover

      room(statSync(path).size + 10)
      expect(await mover.play(anyMove(mover))).toBe('notSaved')
      await settle(players)
      expect(players.map(({ table }) => table.cannotSave)).toEqual([true, false, false])
      expect([mover.view, readFileSync(path, 'utf8')]).toEqual([view, before])

      room('unlimited')
      const move = anyMove(mover)
      expect(await mover.play(move)).toBeUndefined()
      await settle(players)
      expect(owner.table.cannotSave).toBe(false)
      expect(JSON.parse(readFileSync(path, 'utf8').slice(before.length)).move).toEqual(move)
    },
  )

  test('is announced when exported, and resumes on another machine', async () => {
    const [here, there] = await Promise.all([ownHost(), ownHost()])
    const { players, owner, desk } = await started(here, game, 3, SHORT)
    await playUntil(players, () => owner.log.length > 8)
    expect(await desk.request({ type: 'readRecord', save: owner.match })).toMatchObject({
      reason: 'saveUnfinished',
    })
    const { answer } = await desk.request({ type: 'exportSave', save: owner.match })
    await settle(players)
    expect(players.map(notes)).toEqual(Array(3).fill([{ type: 'note', note: 'exported' }]))
    expect(answer.fileName).toMatch(new RegExp(`^backroom-${game}-[\\w-]+\\.jsonl$`))
    for (const secret of [here.key, ...players.map(({ token }) => token)]) {
      expect(answer.text).not.toContain(secret)
    }

    const farDesk = await openDesk(there)
    const imported = await farDesk.request(Buffer.from(answer.text))
    await farDesk.request({ type: 'resume', save: imported.answer.save })
    const seated = [await join(there, { key: there.key }), await join(there), await join(there)]
    for (const [seat, guest] of seated.entries()) {
      await guest.ask({ type: 'askSeat', seat, name: owner.table.players[seat].name })
      if (seat > 0)
        await seated[0].ask({ type: 'answerRequest', guest: guest.table.you.id, approve: true })
    }
    await settle(seated)
    expect(seated.map(({ view }) => view)).toEqual(players.map(({ view }) => view))
    await playUntil(seated)
    const { answer: record } = await farDesk.request({ type: 'readRecord', save: owner.match })
    expect(record.players.map(({ name }) => name)).toEqual(['Ada', 'Bruno', 'Carla'])
  })
})

test('an export of a game that is put away is announced when it resumes', async () => {
  const host = await ownHost()
  const { players, owner, desk } = await started(host)
  const save = owner.match
  expect(await desk.request({ type: 'deleteSave', save })).toMatchObject({ reason: 'saveInUse' })
  await desk.request({ type: 'closeTable' })
  await desk.request({ type: 'exportSave', save })
  await Promise.all(players.map((player) => player.close()))
  await desk.request({ type: 'resume', save })
  expect((await rejoin(host, players)).map(notes)).toEqual(
    Array(3).fill([{ type: 'note', note: 'exported' }]),
  )

  await desk.request({ type: 'closeTable' })
  await desk.request({ type: 'deleteSave', save })
  expect(desk.desk.saves).toEqual([])
})

test('with --resume, a box with no screen reopens its unfinished game', async () => {
  const host = await ownHost({ flags: ['--loopback', '--resume'], limits: ROOMY })
  const { players } = await started(host)
  await host.kill()
  await host.start('--table', 'family')
  const back = await rejoin(host, players)
  expect(known(back)).toEqual(known(players))
  await settle(back)
  expect(back.map(({ table }) => table.you.runs)).toEqual([true, false, false])
})

describe('the data folder', () => {
  test('is held by one host at a time, and free again once it stops', async () => {
    const first = await ownHost()
    const second = new HostProcess({ data: first.data })
    await expect(second.start('--port', '0')).rejects.toThrow('Another Backroom is using')
    await first.kill('SIGTERM')
    await second.start('--port', '0')
    await second.kill()
  })

  // Windows has no such modes: there the folder inherits the user's own access list.
  test.runIf(process.platform !== 'win32')(
    'keeps games and profile for its user alone',
    async () => {
      const host = await ownHost()
      const { owner } = await started(host)
      for (const path of [host.savePath(owner.match), `${host.data}/profile.json`]) {
        expect(statSync(path).mode & 0o777).toBe(0o600)
      }
    },
  )

  test('keeps the profile, and the port that was taken instead of a busy one', async () => {
    const host = await ownHost()
    await (
      await openDesk(host)
    ).request({ type: 'saveProfile', profile: { name: 'Ada', sound: false } })
    const usual = host.port
    await host.kill()
    const squatter = createServer().listen(usual, '127.0.0.1')
    onTestFinished(() => void squatter.close())
    await once(squatter, 'listening')
    await expect(host.start('--port', String(usual))).rejects.toThrow(`Port ${usual} is taken`)

    const { port } = await host.start()
    expect(port).not.toBe(usual)
    await host.kill()
    squatter.close()
    expect((await host.start()).port).toBe(port)
    expect((await openDesk(host)).desk.profile).toMatchObject({ name: 'Ada', sound: false })
  })
})
