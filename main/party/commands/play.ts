import type { Seat, Typed } from '#engine/core/game'
import type { GuestSays } from '#engine/protocol/guest-messages'
import type { MoveEntry } from '../../saves/format'
import type { Refused } from '../../table/refusal'
import type { Table } from '../../table/state'
import type { Party } from '../party'
import type { Session } from '../presence'
import { placeOf, tableOf, type Person } from '../state'

/** A phone chimes at most this often. */
const BETWEEN_NUDGES_MS = 5000

/** Plays a person's move or a bot's. Only a move with an `id` uses one of the seat's ids up. */
export function playMove(
  party: Party,
  table: number,
  prompt: number,
  sent: Omit<MoveEntry, 'move'> & { move: Typed },
): Refused | undefined {
  const match = party.matches.get(table)
  if (!match) return 'promptClosed'
  const refused = party.commit((draft) => {
    const tried = match.try(sent.seat, prompt, sent.move)
    if ('refused' in tried) return tried.refused
    draft.line = { table, entry: { ...sent, move: { ...tried.move } }, trial: tried.trial }
  })
  if (!refused && match.history.match.result) party.settle()
  return refused
}

export function move(
  party: Party,
  { connection }: Session,
  who: Person,
  sent: GuestSays<'move'>,
): Refused | undefined {
  const place = placeOf(party.state, who)
  if (!place) return 'notSeated'
  const { table, seat } = place
  const match = party.matches.get(table.number)
  if (match?.id !== sent.match) return 'promptClosed'
  if (table.seats[seat]?.bot) return 'botHasSeat'
  const { id } = sent
  const next = match.history.lastMove(seat) + 1
  if (id < next) return void connection.send({ type: 'step', view: {}, log: [], ack: id })
  if (id > next) return { reason: 'malformed', detail: `id: the next move is ${next}` }
  return playMove(party, table.number, sent.prompt, { seat, id, move: sent.move })
}

/** A late guess is not an error, and the game never waits for one. */
export function guess(party: Party, who: Person, sent: GuestSays<'guess'>): Refused | undefined {
  if (placeOf(party.state, who)) return 'alreadySeated'
  if (who.name === null) return 'nameEmpty'
  return party.commit((draft) => {
    const guesses = party.matches.get(who.table)?.guesses
    draft.effects.push(() => guesses?.guess(who.id, sent.question, sent.yes))
    draft.touched = who.table
    return undefined
  })
}

export function setReady(party: Party, table: number, seat: Seat, talk: number): void {
  const match = party.matches.get(table)
  // A late `ready` is not an error: the decision that it asked for has been taken.
  if (match?.talk !== talk) return
  party.commit((draft) => {
    draft.effects.push(() => match.setReady(seat))
    draft.touched = table
    return undefined
  })
}

export function ready(party: Party, who: Person, talk: number): Refused | undefined {
  const place = placeOf(party.state, who)
  if (!place) return 'notSeated'
  setReady(party, place.table.number, place.seat, talk)
}

export function skipped(party: Party, who: Person): Refused | undefined {
  const place = placeOf(party.state, who)
  if (!place) return 'notSeated'
  const signal = { type: 'skipped', table: place.table.number, seat: place.seat } as const
  return party.commit((draft) => void draft.signals.push(signal))
}

export function sendRecord(
  party: Party,
  { connection }: Session,
  who: Person,
): Refused | undefined {
  const record = party.matches.get(tableOf(party.state, who).number)?.history.record
  if (!record) return 'wrongStage'
  connection.send({ type: 'record', record })
}

export function intro(
  party: Party,
  { name }: Person,
  { number, stage }: Table,
  { action }: GuestSays<'intro'>,
): Refused | undefined {
  // One that crosses with the deal is not an error.
  if (stage.name !== 'lobby') return undefined
  return party.commit(
    (draft) => void draft.signals.push({ type: 'intro', table: number, action, by: name }),
  )
}

export function nudge(
  party: Party,
  by: Person,
  { number }: Table,
  seat: Seat,
): Refused | undefined {
  const wait = party.matches.get(number)?.waits.of(seat)
  const now = party.services.clock.now()
  if (!wait) return 'notAwaited'
  if (now - (wait.nudgedAt ?? -Infinity) < BETWEEN_NUDGES_MS) return 'tooSoon'
  return party.commit((draft) => {
    draft.effects.push(() => (wait.nudgedAt = now))
    draft.signals.push({ type: 'nudged', table: number, seat, by: by.name })
    return undefined
  })
}

/** Has a bot take the decision that a person owes, or says their Ready. */
export function decideFor(party: Party, table: number, seat: Seat): void {
  const owes = party.matches.get(table)?.waits.of(seat)?.owes
  if (typeof owes === 'number') setReady(party, table, seat, owes)
  else party.commit((draft) => void draft.signals.push({ type: 'moveFor', table, seat }))
}

export function moveFor(party: Party, { number }: Table, seat: Seat): Refused | undefined {
  const wait = party.matches.get(number)?.waits.of(seat)
  if (!wait) return 'notAwaited'
  if (wait.ms < party.services.limits.slowMs) return 'tooSoon'
  decideFor(party, number, seat)
}
