import { at } from '#engine/core/at'
import type { GuestSays } from '#engine/protocol/guest-messages'
import type { Refused } from '../../table/refusal'
import { freeFace, roomAt } from '../../table/seats/occupants'
import type { Table } from '../../table/state'
import type { Draft } from '../draft'
import { noteSeat } from '../handover'
import { absentNamesake, setName, whyNotName } from '../names'
import { electionOf, isOwner, runs } from '../rights'
import { lobbyFor, seatInLobby, unseat } from '../seating'
import { allPeople, allPlayers, isPlayer, personAt, personWithId, placeOf } from '../state'
import type { Person } from '../state'
import { ask } from './requests'

export function sit(
  draft: Draft,
  who: Person,
  table: Table,
  sent: GuestSays<'sit'>,
): Refused | undefined {
  const { state, services } = draft
  const { name, face = null, wait } = sent
  const lobby =
    sent.table === undefined ? lobbyFor(state, who) : roomAt(table) > 0 ? table : undefined
  if (!lobby && !wait && table.stage.name !== 'lobby') return 'wrongStage'
  if (placeOf(state, who)) return 'alreadySeated'
  const badName = whyNotName(draft, name)
  if (badName) return badName

  const namesake = absentNamesake(draft, who, name)
  if (namesake) return ask(draft, who, { name, face, person: namesake.id })
  const isNew = !isPlayer(state, who) && who.access !== 'member' && !runs(draft, who)
  if (isNew && state.evening.locked) return 'locked'
  if (who.access === 'removed') return ask(draft, who, { name, face })
  if (!lobby && !wait) return 'tableFull'
  if (!isPlayer(state, who) && allPlayers(state).length >= services.limits.people)
    return 'partyFull'

  who.table = (lobby ?? table).number
  setName(draft, who, name, face)
  if (lobby) seatInLobby(state, who, lobby)
  else if (!isPlayer(state, who)) state.evening.queue.push(who.id)
}

export function stand({ state }: Draft, who: Person): Refused | undefined {
  if (!isPlayer(state, who)) return 'notSeated'
  if (placeOf(state, who)?.table.stage.name === 'playing') return 'wrongStage'
  unseat(state, who)
}

export function watch(
  { state }: Draft,
  who: Person,
  table: Table,
  touring = false,
): Refused | undefined {
  if (placeOf(state, who)) return 'alreadySeated'
  who.table = table.number
  who.touring = touring
}

export function rename(
  draft: Draft,
  who: Person,
  { name, face }: GuestSays<'rename'>,
): Refused | undefined {
  const refused = whyNotName(draft, name)
  if (refused) return refused
  const place = placeOf(draft.state, who)
  if (place && place.table.stage.name !== 'lobby') return 'wrongStage'
  setName(draft, who, name, face)
  if (!place || !face) return
  const own = at(place.table.seats, place.seat)
  own.portrait = freeFace(
    face,
    place.table.seats.filter((other) => other !== own),
  )
}

/** In the lobby the seat goes. Otherwise a bot takes it. */
export function removeSeat(
  draft: Draft,
  by: Person,
  table: Table,
  seat: number,
): Refused | undefined {
  const player = personAt(draft.state, { table, seat })
  if (!player) {
    if (table.stage.name !== 'lobby' || !table.seats[seat]) return 'noSuchSeat'
    return void table.seats.splice(seat, 1)
  }
  const refused = player === by ? void unseat(draft.state, by) : remove(draft, by, player)
  if (!refused) noteSeat(draft, { table, seat }, { note: 'removed', by: by.name })
  return refused
}

export function removeSpectator(draft: Draft, by: Person, id: number): Refused | undefined {
  const who = personWithId(draft.state, id)
  if (!who || who === by || placeOf(draft.state, who)) return 'noSuchGuest'
  if (!draft.presence.has(who) && !isPlayer(draft.state, who)) return 'noSuchGuest'
  return remove(draft, by, who)
}

/** Their score stays, and so does their token, by which they are known if they come back. */
function remove(draft: Draft, by: Person, who: Person): Refused | undefined {
  const { state, presence } = draft
  if (isOwner(draft, who) && !isOwner(draft, by)) return 'notOwner'
  const { evening } = state
  unseat(state, who)
  for (const other of allPeople(state)) if (other.movedTo === who.id) other.lost = null
  Object.assign(who, { access: 'removed', lost: null })
  if (evening.runner === who.id) evening.runner = null
  evening.requests = evening.requests.filter(({ asker }) => asker !== who.id)
  const session = presence.sessionOf(who)
  draft.effects.push(() => {
    if (session && presence.detach(session)) session.connection.dismiss('removed')
  })
}

export function lend(draft: Draft, by: Person, id: number | null): Refused | undefined {
  const { evening } = draft.state
  // Whoever has been lent the party can only give it back. One who was chosen can pass it on.
  const mayPass = by.id === evening.runner && (id === null || evening.unattended)
  if (!isOwner(draft, by) && !mayPass) return 'notOwner'
  const who = personWithId(draft.state, id)
  if (id !== null) {
    if (!who?.name || who.access === 'removed' || who.access === 'outside') return 'noSuchGuest'
    if (evening.unattended && !isPlayer(draft.state, who)) return 'notSeated'
  }
  evening.runner = id
}

export function vote(draft: Draft, voter: Person, id: number | null): Refused | undefined {
  const { state } = draft
  const candidate = personWithId(state, id)
  if (!state.evening.unattended) return 'noElection'
  if (!isPlayer(state, voter)) return 'notSeated'
  if (id !== null && !(candidate && isPlayer(state, candidate))) return 'noSuchGuest'
  voter.vote = id
  const { needed, votes } = electionOf(draft)
  if (votes.filter((one) => one.candidate === id).length < needed) return
  state.evening.runner = id
  for (const who of allPeople(state)) who.vote = null
}
