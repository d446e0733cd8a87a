import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join as path } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { GAMES } from '#engine/games/index'
import { hostMessage } from '#engine/protocol/host-messages'
import { anyMove, join, playUntil, settle } from '../evening'
import { BACKROOM, ROOMY, scratchFolder } from '../host-process'
import { arrives, newParty, order, returns, sleeps, timedHost } from '../party/hosts'

const OUT = dirname(BACKROOM)
const NOTHING = { status: 'done', decisions: 1, points: [] }

const reviewsOf = ({ frames }) => frames.filter(({ type }) => type === 'review')
const latest = (guest) => reviewsOf(guest).at(-1)?.review
const reaches = (guest, status) =>
  guest.until(() => latest(guest)?.status === status && latest(guest))
const isHalfway = (guest) => guest.until(() => latest(guest)?.progress === 0.5)
const ask = (guest) => guest.ask({ type: 'askReview', match: guest.match })

/** A host with real bots, whose reviews keep their thread busy until the test ends them. */
async function heldHost(limits = {}) {
  const folder = scratchFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const [botWorker, ending, asked] = ['worker.mjs', 'ending', 'asked'].map((file) =>
    path(folder, file),
  )
  for (const file of [ending, asked]) writeFileSync(file, '')
  writeFileSync(
    botWorker,
    `import { getEventListeners } from 'node:events'
    import { appendFileSync, readFileSync } from 'node:fs'
    import { parentPort } from 'node:worker_threads'
    import ${JSON.stringify(pathToFileURL(path(OUT, 'bot-worker.js')))}
    const [bots] = getEventListeners(parentPort, 'message')
    parentPort.off('message', bots).on('message', (request) => {
      if (!request.review) return bots(request)
      appendFileSync(${JSON.stringify(asked)}, JSON.stringify(request.review) + '\\n')
      parentPort.postMessage({ status: 'working', progress: 0.5 })
      for (;;) {
        const ending = readFileSync(${JSON.stringify(ending)}, 'utf8')
        if (ending === 'crash') throw new Error('It crashed')
        if (ending === 'finish') return parentPort.postMessage(${JSON.stringify(NOTHING)})
        if (ending === 'go on') parentPort.postMessage({ status: 'working', progress: 0.5 })
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)
      }
    })`,
  )
  const logged = []
  const host = await timedHost({
    seed: 'review',
    files: { renderer: path(OUT, '../renderer'), botWorker },
    limits: { ...ROOMY, slowMs: 30_000, silenceMs: 600_000, ...limits },
    log: (line) => logged.push(line),
  })
  return {
    ...host,
    logged,
    end: (how) => writeFileSync(ending, how),
    started: () =>
      readFileSync(asked, 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
  }
}

async function finished(host, game = 'prohis') {
  const party = await newParty(host, 3, game)
  await order(party.people, { type: 'start' })
  await playUntil(party.people)
  return party
}

describe.each(GAMES.filter(({ search }) => search).map(({ id }) => id))('in %s', (game) => {
  test('a player gets progress and then their own turning points, and nobody else hears', async () => {
    const { people, desk } = await finished(await timedHost({ seed: 'review' }), game)
    const [ada, bruno, carla] = people
    const heard = [ada.frames.length, carla.frames.length]
    expect(await ask(bruno)).toBeUndefined()
    const done = await reaches(bruno, 'done')
    expect([ada.frames.length, carla.frames.length]).toEqual(heard)

    const frames = reviewsOf(bruno)
    expect(frames.map((frame) => hostMessage.parse(frame))).toEqual(frames)
    const progress = frames.slice(0, -1).map(({ review }) => review.progress)
    expect(progress.length).toBeGreaterThan(3)
    expect(progress).toEqual(progress.toSorted((a, b) => a - b))
    const [{ record }] = await bruno.exchange({ type: 'askRecord' })
    expect(done.points).not.toEqual([])
    for (const { index, played } of done.points) {
      const made = record.moves.slice(index, index + played.length)
      expect(made).toEqual(played.map((move) => ({ seat: bruno.view.seat, move })))
    }

    // The owner's review of the saved game is the same one, and needs no second run.
    await desk.request({ type: 'askReview', save: bruno.match, seat: bruno.view.seat })
    expect(reviewsOf(desk)).toEqual([frames.at(-1)])
  })
})

test('only a finished game is reviewed, and only for those who finished it', async () => {
  const host = await heldHost()
  const { people, owner, desk } = await newParty(host, 3)
  await order(people, { type: 'start' })
  const ofSave = (seat, save = owner.match) => desk.request({ type: 'askReview', save, seat })
  expect(await ask(owner)).toBe('wrongStage')
  expect(await ofSave(0)).toMatchObject({ reason: 'saveUnfinished' })
  await playUntil(people)
  expect(await owner.ask({ type: 'askReview', match: '0'.repeat(16) })).toBe('wrongStage')
  expect(await ask(await join(host))).toBe('notSeated')
  expect(await ask(await arrives(host, 'Newcomer'))).toBe('notSeated')
  expect(await ofSave(3)).toMatchObject({ reason: 'malformed' })
  expect(await ofSave(0, '0'.repeat(16))).toMatchObject({ reason: 'noSuchSave' })
  expect(host.started()).toEqual([])
})

test('reviews take turns in a bounded queue, and each runs once', async () => {
  const host = await heldHost({ reviews: 2 })
  const { people } = await finished(host)
  const [ada, bruno, carla] = people
  for (const guest of [ada, bruno, ada, carla, bruno]) await ask(guest)
  await isHalfway(ada)
  expect(latest(bruno)).toEqual({ status: 'waiting', ahead: 1 })
  expect(latest(carla)).toEqual({ status: 'failed', because: 'busy' })
  host.end('finish')
  await reaches(bruno, 'done')
  await ask(carla)
  await reaches(carla, 'done')
  expect(await ada.exchange({ type: 'askReview', match: ada.match })).toEqual([
    { type: 'review', match: ada.match, seat: ada.view.seat, review: NOTHING },
  ])
  expect(host.started().map(({ seat }) => seat)).toEqual(people.map(({ view }) => view.seat))
})

test('a dropped link keeps the progress, but someone who has left gives up their turn', async () => {
  const host = await heldHost()
  const [ada, bruno, carla] = (await finished(host)).people
  await ask(bruno)
  await isHalfway(bruno)
  await ask(carla)
  await sleeps(bruno, ada)
  const back = await returns(host, bruno)
  await ask(back)
  expect(latest(back)).toEqual({ status: 'working', progress: 0.5 })
  expect(host.started()).toHaveLength(1)

  await sleeps(back, ada)
  host.clock.advance(30_000)
  host.end('go on')
  await isHalfway(carla)
})

test('a rematch ends the reviews of its table, and bots play on while another runs', async () => {
  const host = await heldHost()
  const { people, owner, desk } = await finished(host)
  await ask(owner)
  await isHalfway(owner)
  await desk.request({ type: 'askReview', save: owner.match, seat: people[1].view.seat })
  expect(latest(desk)).toEqual({ status: 'waiting', ahead: 1 })
  const heard = reviewsOf(owner).length

  await owner.exchange({ type: 'backToLobby' }, { type: 'addBot', level: 'normal' })
  await order(people, { type: 'start' })
  host.end('go on')
  await isHalfway(desk)
  await playUntil(people)
  expect(latest(desk).status).toBe('working')
  expect(reviewsOf(owner)).toHaveLength(heard)
  expect(host.logged).toEqual([])
})

test('a review that crashes or hangs says so, and can be asked for again', async () => {
  const host = await heldHost()
  const [ada, bruno] = (await finished(host)).people
  await ask(ada)
  await isHalfway(ada)
  await ask(bruno)
  host.clock.advance(120_000)
  await isHalfway(bruno)
  host.end('crash')
  for (const guest of [ada, bruno])
    expect(await reaches(guest, 'failed')).toEqual({ status: 'failed', because: 'fault' })
  expect(host.logged.join()).toMatch(/took too long[^]*It crashed/)
  host.end('finish')
  await ask(ada)
  expect(await reaches(ada, 'done')).toEqual(NOTHING)
})

test('neither an automatic move nor a stand-in’s is the player’s decision', async () => {
  const host = await heldHost()
  const { people, owner, desk } = await newParty(host, 3)
  await order(people, { type: 'start' })
  const slow = people.find((guest) => guest.isAwaited)
  const { seat } = slow.view
  host.clock.advance(30_000)
  await owner.ask({ type: 'moveFor', seat })
  await slow.until(() => !slow.isAwaited)
  await settle(people)
  await playUntil(people, ({ awaited }) => awaited.includes(seat))
  const move = anyMove(slow)
  await slow.play(move)
  await slow.ask({ type: 'standIn', seat, level: 'normal' })
  await playUntil(people.filter((guest) => guest !== slow))

  await slow.exchange()
  await ask(slow)
  await isHalfway(slow)
  const [{ moves, own }] = host.started()
  expect(own.map((index) => moves[index])).toEqual([{ seat, move }])
  const others = [moves.slice(0, own[0]), moves.slice(own[0] + 1)]
  for (const part of others) expect(part.some((made) => made.seat === seat)).toBe(true)
  const { answer } = await desk.request({ type: 'readRecord', save: slow.match })
  expect(answer.reviewable).toEqual([0, 1, 2])
})
