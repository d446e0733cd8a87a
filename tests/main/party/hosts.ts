import { rmSync } from 'node:fs'
import { dirname, join as path } from 'node:path'
import { onTestFinished } from 'vitest'
import { startHost } from '#main/host'
import { join, openDesk, playUntil, settle, SHORT } from '../evening'
import { BACKROOM, ROOMY, scratchFolder } from '../host-process'

export const PEOPLE = ['Ada', 'Bruno', 'Carla', 'Dino', 'Elsa', 'Franco', 'Gina', 'Hugo', 'Ines']

/** A clock that moves only when the test says so. */
export class TestClock {
  #now = 0
  #timers = new Set()

  now = () => this.#now
  date = () => new Date(Date.UTC(2027, 0, 1) + this.#now)

  after(ms, run) {
    if (ms <= 0) {
      const soon = setImmediate(run)
      return () => clearImmediate(soon)
    }
    const timer = { due: this.#now + ms, run }
    this.#timers.add(timer)
    return () => this.#timers.delete(timer)
  }

  advance(ms) {
    const end = this.#now + ms
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due)
      if (!next || next.due > end) break
      this.#timers.delete(next)
      this.#now = Math.max(this.#now, next.due)
      next.run()
    }
    this.#now = end
  }

  /** Time passes with no timer running, as when the machine is suspended. */
  sleep(ms) {
    this.#now += ms
    this.advance(0)
  }
}

/** A host in this process, on a `TestClock`, with the usual 30 s for a slow player. */
export async function timedHost(options = {}) {
  const clock = new TestClock()
  const data = scratchFolder()
  const out = dirname(BACKROOM)
  const host = await startHost({
    dataDir: data,
    port: 0,
    loopback: true,
    limits: { ...ROOMY, slowMs: 30_000, silenceMs: 600_000 },
    files: { renderer: path(out, '../renderer'), botWorker: path(out, 'bot-worker.js') },
    clock,
    ...options,
  })
  onTestFinished(async () => {
    await host.stop()
    rmSync(data, { recursive: true })
  })
  return { ...host, data, clock }
}

/** A phone that follows the whole party, and sits down or waits for a seat. */
export async function arrives(host, name, options) {
  const guest = await join(host, { party: true, ...options })
  await guest.ask({ type: 'sit', name, wait: true })
  return guest
}

export const returns = (host, { token }, options) => join(host, { token, party: true, ...options })

/** So many people at a box with no owner. The first runs it. */
export async function gather(host, count, first = {}) {
  const people = []
  for (const name of PEOPLE.slice(0, count)) {
    people.push(await arrives(host, name, people.length === 0 ? first : {}))
  }
  await people[0].exchange(SHORT, { type: 'configure', pace: 'instant' })
  await settle(people)
  return people
}

/** So many people at a new party of the owner's, who is the first. */
export async function newParty(host, count, game = 'prohis') {
  const desk = await openDesk(host)
  await desk.request({ type: 'openTable', game, lan: true })
  const people = await gather(host, count, { key: host.key })
  return { desk, people, owner: people[0] }
}

/** Sends a command that must be accepted, and lets everyone hear of it. */
export async function order(people, command, sender = people[0]) {
  const refused = await sender.ask(command)
  if (refused) throw new Error(`${command.type} was refused: ${refused}`)
  await settle(people.filter(({ closed }) => !closed))
}

export const seatedAt = (people, number) =>
  people.filter(({ table }) => table.number === number && table.you.seat !== null)

/** Starts a short game at every table, and plays them all to the end. */
export async function playRound(people) {
  const numbers = people[0].party.tables.map(({ number }) => number)
  for (const table of numbers) await people[0].ask({ ...SHORT, table })
  await order(people, { type: 'startAll' })
  await Promise.all(numbers.map((number) => playUntil(seatedAt(people, number))))
  await settle(people)
}

/** Closes a phone's link, and waits until `witness` has been told. */
export async function sleeps(guest, witness) {
  const { id } = guest.table.you
  await guest.close()
  await witness.until(({ party }) => party.people.find((one) => one.id === id)?.away ?? true)
  await witness.exchange()
}

export const answer = (asker, approve = true) => ({
  type: 'answerRequest',
  guest: asker.table.you.id,
  approve,
})

/** What the party shows of this guest's own person. */
export const self = ({ party, table }) => party.people.find(({ id }) => id === table.you.id)
