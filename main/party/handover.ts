import { at } from '#engine/core/at'
import { FACES } from '#engine/core/cast'
import type { SeatEntry } from '../saves/format'
import { freeFace } from '../table/seats/occupants'
import type { Claim } from './approval'
import type { Draft } from './draft'
import { setName } from './names'
import { bringToTable, holderOf, leaveQueue } from './seating'
import { allPeople, isPlayer, placeOf } from './state'
import type { PartyState, Person, Place } from './state'

/** Writes a change of seat in the game's file and log. A finished game never changes. */
export function noteSeat(
  draft: Draft,
  { table, seat }: Place,
  note: Omit<SeatEntry, 'seat' | 'holder'>,
): void {
  if (table.stage.name !== 'playing') return
  const holder = holderOf(draft.state, at(table.seats, seat))
  draft.line = { table: table.number, entry: { seat, ...note, holder } }
}

/** Ends a request, and tells its asker that the answer is no. */
export function decline(draft: Draft, asker: number): void {
  const { evening, people } = draft.state
  const session = draft.presence.sessionOf(people[asker])
  evening.requests = evening.requests.filter((request) => request.asker !== asker)
  draft.effects.push(() => session?.connection.send({ type: 'refused', reason: 'requestDeclined' }))
}

/** Does what a request asks, now that all who had to agree have. */
export function grant(draft: Draft, claim: Claim, approver: Person): void {
  const { state, presence } = draft
  const { request, asker, place, holder, deviceOwner } = claim
  const by = approver === asker ? request.name : approver.name
  const wasAway = !!holder && !presence.has(holder)
  state.evening.requests = state.evening.requests.filter((other) => other !== request)
  declineRivals(draft, place, holder)

  const returning = request.person === null ? undefined : holder
  if (returning) moveToToken(state, returning, asker)
  else if (place) takeSeat(draft, asker, place, request)
  else setName(draft, asker, request.name, request.face)

  const player = returning ?? asker
  if (player.access !== 'member') player.access = 'guest'
  if (!isPlayer(state, player)) state.evening.queue.push(player.id)
  if (!place) return
  // After a move to a new token, it is the asker's record that has the old one.
  const loser = returning ? asker : holder
  if (loser && wasAway)
    loser.lost = { table: place.table.number, seat: place.seat, device: deviceOwner ?? null }
  noteSeat(draft, place, { note: 'tookSeat', by, device: deviceOwner })
}

/** Gives a seat that went to another player's device back to the phone that slept through it. */
export function giveBack(draft: Draft, who: Person, claim: Claim): void {
  const { place, holder, request } = claim
  declineRivals(draft, place, holder)
  if (request.person !== null && holder) moveToToken(draft.state, holder, who)
  else if (place) takeSeat(draft, who, place, request)
  if (place) noteSeat(draft, place, { note: 'tookBack' })
}

/**
 * Moves a person to the asker's token, with their name, seat, score and rights. The asker's own
 * record is left with the old token, which from now on is a nameless watcher's.
 */
export function moveToToken(state: PartyState, person: Person, asker: Person): void {
  const { tokenHash, device } = person
  for (const other of allPeople(state)) if (other.movedTo === person.id) other.lost = null
  Object.assign(person, { tokenHash: asker.tokenHash, device: asker.device })
  leaveQueue(state, asker)
  if (state.evening.runner === asker.id) state.evening.runner = person.id
  const access = person.access === 'removed' ? 'removed' : 'guest'
  Object.assign(asker, {
    tokenHash,
    device,
    access,
    name: null,
    movedTo: person.id,
    lost: null,
    table: person.table,
  })
  const place = placeOf(state, person)
  if (place) at(place.table.seats, place.seat).bot = null
}

function takeSeat(draft: Draft, who: Person, place: Place, { name, face }: Claim['request']): void {
  const { state } = draft
  const { table, seat } = place
  const was = at(table.seats, seat)
  const others = table.seats.filter((other) => other !== was)
  // Whoever lost this seat before can now only ask its new player for it.
  for (const { lost } of allPeople(state)) {
    if (lost?.table === table.number && lost.seat === seat) lost.device = null
  }
  bringToTable(state, who, table)
  const portrait = freeFace(
    face ?? who.face ?? FACES.find((one) => one === was.portrait) ?? null,
    others,
  )
  table.seats[seat] = { person: who.id, portrait, bot: null }
  setName(draft, who, name, face ?? portrait)
}

function declineRivals(draft: Draft, place: Place | undefined, holder: Person | undefined): void {
  for (const { asker, person, seat } of draft.state.evening.requests) {
    const sameSeat = !!place && seat?.table === place.table.number && seat.seat === place.seat
    if (sameSeat || person === holder?.id) decline(draft, asker)
  }
}
