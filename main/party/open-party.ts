import type { History } from '../saves/history'
import type { PartyServices } from './context'
import { Party } from './party'
import type { PartyState } from './state'
import { AbsenceWatch } from './subscribers/absence-watch'
import { Audience } from './subscribers/audience'
import { Publisher } from './subscribers/publisher'
import { TableBots } from './subscribers/table-bots'
import { TurnClock } from './subscribers/turn-clock'

/** A party, and the saved game of each table that is not in its lobby. */
export interface LoadedParty {
  state: PartyState
  games: Map<number, History>
}

/** Makes a party with all of its subscribers, and sets it going. */
export function openParty(services: PartyServices, { state, games }: LoadedParty): Party {
  const party = new Party(services, state, games)
  party.subscribe(new Publisher(party))
  party.subscribe(new TableBots(party))
  party.subscribe(new TurnClock(party))
  if (state.evening.unattended) party.subscribe(new AbsenceWatch(party))
  // Last, since it commits the watchers' scores while it is being told of a move.
  party.subscribe(new Audience(party))
  party.settle()
  return party
}
