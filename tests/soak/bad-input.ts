import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { between, pick } from '#engine/core/random'
import { LIMITS } from '#engine/protocol/limits'
import { dial } from '../main/dial'
import { badOwnerMessage, badFrame, badTableMessage, damagedCiphertext } from './bad-messages'
import { damagedSave, heavySaves } from './damaged-saves'
import { audit, catchUp, deal, isOver, TIMEOUT_MS, step, until } from './play'
import { subjectOf } from './subjects'
import { TrialHost } from './trial-host'

const BATCH = 100
/** Odd, so that the heavy saves come both by import and in the folder. */
const HEAVY_EVERY = 201
const SAVE_PROBLEMS = ['saveEmpty', 'saveDamaged', 'saveTooNew', 'unknownGame']

function inTime(promise) {
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  const hang = once(signal, 'abort').then(() => assert.fail('The host hangs'))
  return Promise.race([promise, hang])
}

/** Every file that the host keeps, and all that its players have been told. */
async function stateOf({ host, players }) {
  await catchUp(players)
  const games = join(host.data, 'games')
  const files = [
    join(host.data, 'profile.json'),
    ...readdirSync(games).map((it) => join(games, it)),
  ]
  return {
    files: files.map((path) => [path, readFileSync(path, 'latin1')]),
    told: players.map(({ table, view, log }) => JSON.stringify([table, view, log.length])),
  }
}

async function dealAndHold(trial, game, random) {
  const players = await trial.seat(game, random)
  for (const player of players) player.playing = false
  await deal(players)
  return players
}

async function finish({ host, players }) {
  for (const player of players) player.resume()
  await until(players, () => isOver(players))
  audit(host, players)
}

/** A batch between every few moves, so that each phase of the game gets its share. */
export function badMessages(game, count, random) {
  return TrialHost.run(async (trial) => {
    const figures = { refused: 0, closed: 0, ciphertexts: 0, games: 0 }
    for (; figures.refused < count; figures.games++) {
      const players = await dealAndHold(trial, game, random)
      while (figures.refused < count && !isOver(players)) {
        const before = await stateOf(trial)
        const guests = players.slice(1)
        const sender = guests.find(({ view }) => view.prompt) ?? pick(random, guests)
        await refuseAtTable(sender, () => badTableMessage(random, subjectOf(game), sender))
        await refuseAtOwnerChannel(trial.desk, random)
        await closeOnBadFrame(trial.host, random)
        await closeOnDamagedCiphertext(sender, random)
        assert.deepEqual(await stateOf(trial), before, 'A bad message has changed something')
        figures.refused += BATCH
        figures.closed++
        figures.ciphertexts++
        for (let moves = between(random, 1, 5); moves > 0 && !isOver(players); moves--) {
          await step(players)
        }
      }
      await finish(trial)
    }
    return figures
  })
}

/** Takes the player's socket over for one batch. Each message must get one refusal, and no more. */
async function refuseAtTable({ link }, next) {
  const [listener] = link.listeners('message')
  const sent = Array.from({ length: 0.9 * BATCH }, next)
  const answers = []
  link.off('message', listener)
  await inTime(
    new Promise((resolve) => {
      link.on('message', (data) => {
        if (answers.push(JSON.parse(data)) && answers.at(-1).type === 'pong') resolve()
      })
      for (const message of [...sent, '{"type":"ping"}']) link.send(message)
    }),
  )
  link.removeAllListeners('message').on('message', listener)
  for (const [index, message] of sent.entries()) {
    const { type, reason } = answers[index]
    if (type === 'refused' && reason !== 'hostFault') continue
    assert.fail(`${message} was answered by ${JSON.stringify(answers[index])}`)
  }
  assert.equal(answers.length, sent.length + 1)
}

async function refuseAtOwnerChannel(desk, random) {
  const sent = Array.from({ length: 0.1 * BATCH }, () => badOwnerMessage(random))
  desk.frames.length = 0
  for (const message of sent) desk.send(message)
  const answers = () => desk.frames.filter(({ type }) => type !== 'desk')
  await inTime(desk.until(() => answers().length === sent.length))
  for (const { reason } of answers()) assert.equal(reason, 'malformed', sent.join('\n'))
}

async function closeOnBadFrame({ port }, random) {
  const { socket } = dial({ port })
  const [{ socket: stream }] = await once(socket, 'upgrade')
  stream.write(badFrame(random))
  const [code] = await inTime(once(socket, 'close'))
  assert([1002, 1007, 1009].includes(code), `A bad frame closed the socket with ${code}`)
}

/** A seat's good move or whisper is damaged on its way. The player then comes back by itself. */
async function closeOnDamagedCiphertext(player, random) {
  const { link, view, bot } = player
  const { socket } = link
  const frames = []
  const write = socket.send.bind(socket)
  socket.send = (frame) => frames.push(frame)
  player.send({ type: 'ping' })
  if (view.prompt) player.play(bot.decide(view))
  else player.send({ type: 'phrase', phrase: 'liar' })
  player.send({ type: 'phrase', phrase: 'deal' })
  player.pending = undefined

  write(frames[0])
  write(damagedCiphertext(random, frames))
  const [code] = await inTime(once(link, 'close'))
  assert.equal(code, 1008, `Damaged ciphertext closed the socket with ${code}`)
  await until([player], () => player.seated)
}

/** Each is imported, or laid in the folder of saves and listed, while another game is in play. */
export function damagedSaves(game, count, random) {
  return TrialHost.run(async (trial) => {
    await dealAndHold(trial, game, random)
    await finish(trial)
    const path = trial.host.savePath(trial.players[0].match)
    const lines = readFileSync(path, 'utf8').trimEnd().split('\n')
    await dealAndHold(trial, game, random)
    await trial.ask({ type: 'deleteSave', save: JSON.parse(lines[0]).id })
    const before = await stateOf(trial)

    const figures = { refused: 0, opened: 0 }
    const heavy = heavySaves(lines, LIMITS.importBytes)
    for (let made = 0; made < count; made++) {
      const isHeavy = made % HEAVY_EVERY === 0
      const save = isHeavy ? heavy[(made / HEAVY_EVERY) % heavy.length] : damagedSave(random, lines)
      const { problem, moves } = await inTime((made % 4 ? imported : listed)(trial, save.bytes))
      const what = `${JSON.stringify({ problem, moves })} for ${save.bytes.subarray(0, 2000)}`
      assert(!problem || SAVE_PROBLEMS.includes(problem.reason), what)
      if (save.reason) assert.equal(problem?.reason, save.reason, what)
      if (save.line) assert.equal(problem.detail, String(save.line), what)
      if (save.moves !== undefined) assert.equal(moves, save.moves, what)
      figures[problem ? 'refused' : 'opened']++
    }

    assert.deepEqual(await stateOf(trial), before, 'A damaged save has changed something')
    await finish(trial)
    return figures
  })
}

async function imported(trial, bytes) {
  const { answer, reason, detail } = await trial.desk.request(bytes)
  if (!answer) return { problem: { reason, detail } }
  const summary = trial.desk.desk.saves.find(({ id }) => id === answer.save)
  await trial.ask({ type: 'deleteSave', save: answer.save })
  return summary
}

async function listed(trial, bytes) {
  trial.listed = (trial.listed ?? 0) + 1
  const name = String(trial.listed).padStart(16, '0')
  const path = trial.host.savePath(name)
  writeFileSync(path, bytes)
  await trial.ask({ type: 'refresh' })
  assert(readFileSync(path).equals(bytes), 'Listing a save has changed it')
  rmSync(path)
  const { saves } = trial.desk.desk
  assert(saves.some(({ id, problem }) => id === trial.players[0].match && !problem))
  return saves.find(({ id }) => id === name)
}
