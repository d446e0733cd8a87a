import type { PartyContext } from './context'
import { isAttended, runs } from './rights'
import { deviceOf, personAt, personWithId, placeOf } from './state'
import type { Person, Place, Request } from './state'

/** A request as things stand now. Seats move and people come and go while it waits. */
export interface Claim {
  request: Request
  asker: Person
  place: Place | undefined
  /** Whose seat or name is asked for. Undefined for a bot's. */
  holder: Person | undefined
  /** The asker's device has seen this other player's hand in the same game. */
  deviceOwner: string | undefined
}

export function claimOf({ state }: PartyContext, request: Request): Claim | undefined {
  const asker = personWithId(state, request.asker)
  if (!asker) return undefined
  const claimed = personWithId(state, request.person)
  const table = request.seat && state.tables[request.seat.table]
  const place = claimed
    ? placeOf(state, claimed)
    : table && request.seat
      ? { table, seat: request.seat.seat }
      : undefined
  const holder = claimed ?? (place && personAt(state, place))
  const seen = place?.table.stage.name === 'playing' ? place.table.stage.seen : []
  const other = seen.find(({ device, seat }) => device === deviceOf(asker) && seat !== place?.seat)
  return { request, asker, place, holder, deviceOwner: other?.name }
}

/** Whether the holder is connected and has not left the seat to a bot, so that only they decide. */
function needsHolder(party: PartyContext, { place, holder }: Claim): boolean {
  return place ? isAttended(party, place) : party.presence.has(holder)
}

/** Whether this person's yes is the first that the request needs. */
export function givesConsent(party: PartyContext, who: Person, claim: Claim): boolean {
  return who === claim.holder || (!needsHolder(party, claim) && runs(party, who))
}

/**
 * Those of whom one must agree before a device gets a second hand. A sleeping phone still counts,
 * or the owner would only have to wait for the break.
 */
export function thirdPlayers(
  party: PartyContext,
  { asker, place, holder, deviceOwner }: Claim,
): Person[] {
  if (!place || deviceOwner === undefined) return []
  const { state, presence } = party
  return place.table.seats.flatMap(({ person, bot }) => {
    const who = personWithId(state, person)
    if (!who || who === holder || deviceOf(who) === deviceOf(asker)) return []
    return presence.has(who) || (!bot && presence.hasSeen(who)) ? who : []
  })
}

/** Whether it has its first yes, and only lacks a third player's. */
export function awaitsThird(party: PartyContext, claim: Claim): boolean {
  const { consent } = claim.request
  const holds = consent === 'holder' || (consent === 'runner' && !needsHolder(party, claim))
  return holds && thirdPlayers(party, claim).length > 0
}

export function mayAnswer(party: PartyContext, who: Person, claim: Claim): boolean {
  return awaitsThird(party, claim)
    ? thirdPlayers(party, claim).includes(who)
    : givesConsent(party, who, claim)
}
