import type { Face } from '#engine/core/cast'
import { distinctName } from '#engine/protocol/distinct-name'
import { isLongerThan, tidy } from '#engine/protocol/text'
import type { Refused } from '../table/refusal'
import type { PartyContext } from './context'
import { allPeople, hasStake, tableOf, type Person } from './state'

export function whyNotName({ services }: PartyContext, typed: string): Refused | undefined {
  const name = tidy(typed)
  const limit = services.limits.nameLength
  if (name === '') return 'nameEmpty'
  if (isLongerThan(name, limit))
    return { reason: 'nameTooLong', detail: `at most ${limit} characters` }
}

export function isSameName(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && tidy(a).toLowerCase() === tidy(b).toLowerCase()
}

/** The absent person whom `asker` may be, on a new phone. One who has a score is someone else. */
export function absentNamesake(
  { state, presence }: PartyContext,
  asker: Person,
  name: string,
): Person | undefined {
  if (asker.night.games > 0) return undefined
  return allPeople(state).find(
    (other) =>
      isSameName(other.name, name) &&
      !presence.has(other) &&
      (hasStake(state, other) || other.access === 'removed'),
  )
}

/** Gives a person a name that nobody can mistake for another's in the party, or a bot's beside them. */
export function setName(
  { state, presence }: PartyContext,
  who: Person,
  name: string,
  face?: Face | null,
): void {
  const others = allPeople(state).filter((other) => other !== who)
  // A watcher who has left gives their name up, so they can come back under it on any phone.
  for (const other of others) {
    if (isSameName(other.name, name) && !presence.has(other) && !hasStake(state, other))
      other.name = null
  }
  const bots = tableOf(state, who).seats.flatMap((seat) => (seat.person === null ? seat.name : []))
  who.name = distinctName(tidy(name), [...others.flatMap((other) => other.name ?? []), ...bots])
  who.face = face ?? who.face
  who.screen = false
}
