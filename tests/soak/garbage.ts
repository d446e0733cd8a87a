import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { between, pick } from '#engine/core/random'
import { LIMITS } from '#engine/protocol/limits'
import { dial } from '../main/dial'
import { badDeskMessage, badFrame, badTableMessage, damagedCiphertext } from './bad-messages'
import { damagedSave, heavySaves } from './damaged-saves'
import { audit, catchUp, deal, isOver, PATIENCE_MS, step, until } from './party'
import { subjectOf } from './subjects'
import { Venue } from './venue'

const BATCH = 100
/** Odd, so that the heavy saves come both by import and in the folder. */
const HEAVY_EVERY = 201
const SAVE_PROBLEMS = ['saveEmpty', 'saveDamaged', 'saveTooNew', 'unknownGame']

function inTime(promise) {
  const signal = AbortSignal.timeout(PATIENCE_MS)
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

async function dealAndHold(venue, game, random) {
  const players = await venue.seat(game, random)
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
  return Venue.hold(async (venue) => {
    const figures = { refused: 0, closed: 0, ciphertexts: 0, games: 0 }
    for (; figures.refused < count; figures.games++) {
      const players = await dealAndHold(venue, game, random)
      while (figures.refused < count && !isOver(players)) {
        const before = await stateOf(venue)
        const guests = players.slice(1)
        const sender = guests.find(({ view }) => view.prompt) ?? pick(random, guests)
        await refuseAtTable(sender, () => badTableMessage(random, subjectOf(game), sender))
        await refuseAtDesk(venue.desk, random)
        await closeOnBadFrame(venue.host, random)
        await closeOnDamagedCiphertext(sender, random)
        assert.deepEqual(await stateOf(venue), before, 'A bad message has changed something')
        figures.refused += BATCH
        figures.closed++
        figures.ciphertexts++
        for (let moves = between(random, 1, 5); moves > 0 && !isOver(players); moves--) {
          await step(players)
        }
      }
      await finish(venue)
    }
    return figures
  })
}

/** Takes the player's socket over for one batch. Each message must get one refusal, and no more. */
async function refuseAtTable({ socket }, next) {
  const [listener] = socket.listeners('message')
  const sent = Array.from({ length: 0.9 * BATCH }, next)
  const answers = []
  socket.off('message', listener)
  await inTime(
    new Promise((resolve) => {
      socket.on('message', (data) => {
        if (answers.push(JSON.parse(data)) && answers.at(-1).type === 'pong') resolve()
      })
      for (const message of [...sent, '{"type":"ping"}']) socket.send(message)
    }),
  )
  socket.removeAllListeners('message').on('message', listener)
  for (const [index, message] of sent.entries()) {
    const { type, reason } = answers[index]
    if (type === 'refused' && reason !== 'hostFault') continue
    assert.fail(`${message} was answered by ${JSON.stringify(answers[index])}`)
  }
  assert.equal(answers.length, sent.length + 1)
}

async function refuseAtDesk(desk, random) {
  const sent = Array.from({ length: 0.1 * BATCH }, () => badDeskMessage(random))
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
  const { socket: link, view, bot } = player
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
  return Venue.hold(async (venue) => {
    await dealAndHold(venue, game, random)
    await finish(venue)
    const path = venue.host.savePath(venue.players[0].match)
    const lines = readFileSync(path, 'utf8').trimEnd().split('\n')
    await dealAndHold(venue, game, random)
    await venue.ask({ type: 'deleteSave', save: JSON.parse(lines[0]).id })
    const before = await stateOf(venue)

    const figures = { refused: 0, opened: 0 }
    const heavy = heavySaves(lines, LIMITS.importBytes)
    for (let made = 0; made < count; made++) {
      const isHeavy = made % HEAVY_EVERY === 0
      const save = isHeavy ? heavy[(made / HEAVY_EVERY) % heavy.length] : damagedSave(random, lines)
      const { problem, moves } = await inTime((made % 4 ? imported : listed)(venue, save.bytes))
      const what = `${JSON.stringify({ problem, moves })} for ${save.bytes.subarray(0, 2000)}`
      assert(!problem || SAVE_PROBLEMS.includes(problem.reason), what)
      if (save.reason) assert.equal(problem?.reason, save.reason, what)
      if (save.line) assert.equal(problem.detail, String(save.line), what)
      if (save.moves !== undefined) assert.equal(moves, save.moves, what)
      figures[problem ? 'refused' : 'opened']++
    }

    assert.deepEqual(await stateOf(venue), before, 'A damaged save has changed something')
    await finish(venue)
    return figures
  })
}

async function imported(venue, bytes) {
  const { answer, reason, detail } = await venue.desk.request(bytes)
  if (!answer) return { problem: { reason, detail } }
  const summary = venue.desk.desk.saves.find(({ id }) => id === answer.save)
  await venue.ask({ type: 'deleteSave', save: answer.save })
  return summary
}

async function listed(venue, bytes) {
  venue.listed = (venue.listed ?? 0) + 1
  const name = String(venue.listed).padStart(16, '0')
  const path = venue.host.savePath(name)
  writeFileSync(path, bytes)
  await venue.ask({ type: 'refresh' })
  assert(readFileSync(path).equals(bytes), 'Listing a save has changed it')
  rmSync(path)
  const { saves } = venue.desk.desk
  assert(saves.some(({ id, problem }) => id === venue.players[0].match && !problem))
  return saves.find(({ id }) => id === name)
}
