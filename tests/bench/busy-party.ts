import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { Guest } from '../main/client'
import { uniformMove } from './uniform'

const SEATS = 6

/** A phone that follows the party as the page does, and notes when each step reaches it. */
class TimedGuest extends Guest {
  stepTimes = []

  take(frame) {
    super.take(frame)
    if (frame.type === 'step') this.stepTimes.push(performance.now())
    if (frame.type === 'step' && frame.ack) this.ownStep = this.stepTimes.length - 1
    assert.notEqual(frame.type, 'refused', JSON.stringify(frame))
  }
}

/** Opens a party of full Prohis tables, with these bots at each. Returns the owner and each table's people. */
export async function fullTables(host, desk, count, bots) {
  await desk.request({ type: 'openTable', game: 'prohis', lan: false })
  const owner = await Guest.join(host.port, { key: host.key, party: true })
  await owner.ask({ type: 'configure', pace: 'instant' })
  const tables = []
  for (let table = 1; table <= count; table++) {
    if (table > 1) await owner.ask({ type: 'addTable', game: 'prohis' })
    const people = []
    while (people.length < SEATS - bots.length) {
      const guest = new TimedGuest(host.port, { party: true })
      await guest.until(() => guest.table)
      await guest.ask({ type: 'sit', name: `Seat ${table}.${people.push(guest)}`, table })
    }
    for (const level of bots) await owner.ask({ type: 'addBot', level, table })
    tables.push(people)
  }
  return { owner, tables }
}

/**
 * Plays one whole game at a table, or until `isOver`. Each person takes `thinkMs` on average.
 * Returns the time of each person's move, from sending it until all the table's people have it.
 */
export async function playGame(owner, people, { thinkMs, random, isOver = () => false }) {
  const [first] = people
  const last = first.match
  owner.send({ type: 'start', table: first.table.number })
  await Promise.all(people.map((guest) => guest.until(({ match }) => match !== last)))
  const times = []
  while (!first.view.result && !isOver()) {
    await sleep(2 * thinkMs * random())
    const mover = people.find((guest) => guest.isAwaited)
    if (!mover) continue
    const message = mover.envelope(uniformMove(mover.view, random))
    const sent = performance.now()
    mover.send(message)
    await mover.until(({ lastMove }) => lastMove === message.id)
    // Every one of these moves changes every view, so all of a table's people count the same steps.
    const arrivals = people.map((guest) => guest.until(({ stepTimes }) => stepTimes[mover.ownStep]))
    times.push(Math.max(...(await Promise.all(arrivals))) - sent)
  }
  return times
}

export const leave = ({ owner, tables }) =>
  Promise.all([owner, ...tables.flat()].map((guest) => guest.close()))
