import type { PartyContext } from './context'
import {
  allPeople,
  allPlayers,
  isPlayer,
  personAt,
  personWithId,
  type Person,
  type Place,
} from './state'

/** Long enough that a locked phone does not put a rival in charge. */
const DEPUTY_AFTER_MS = 60_000

export function isOwner({ presence }: PartyContext, who: Person): boolean {
  return presence.sessionOf(who)?.connection.owner === true
}

/**
 * At a party with no owner, who stands in for the runner while they stay away. It is never someone
 * who sat down behind the runner's back, and the runner has all rights again on returning.
 */
export function deputyOf({ state, presence }: PartyContext): Person | undefined {
  const runner = personWithId(state, state.evening.runner)
  if (!state.evening.unattended || !runner || presence.awayMs(runner) < DEPUTY_AFTER_MS) return
  return allPeople(state).find(
    (who) => who.access === 'member' && presence.has(who) && isPlayer(state, who),
  )
}

/** Whether they have the owner's rights. */
export function runs(party: PartyContext, who: Person): boolean {
  return isOwner(party, who) || who.id === party.state.evening.runner || who === deputyOf(party)
}

/** Whether a person is connected, and playing the seat themselves. */
export function isAttended({ state, presence }: PartyContext, place: Place): boolean {
  return presence.has(personAt(state, place)) && !place.table.seats[place.seat]?.bot
}

/** Most of the players can replace whoever runs a party with no owner. Those asleep count too. */
export function electionOf({ state }: PartyContext): {
  needed: number
  votes: { voter: number; candidate: number }[]
} {
  const players = allPlayers(state)
  const votes = players.flatMap(({ id, vote }) =>
    vote !== null && players.some((other) => other.id === vote)
      ? { voter: id, candidate: vote }
      : [],
  )
  return { needed: Math.floor(players.length / 2) + 1, votes }
}
