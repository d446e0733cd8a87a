import type { GuestSays } from '#engine/protocol/guest-messages'
import type { CloseReason } from '#engine/protocol/words'
import { hashOf, newSecret } from '../ids'
import type { Party } from './party'
import type { Connection, Session } from './presence'
import {
  addNewPerson,
  allPeople,
  allPlayers,
  isPlayer,
  OWNER_DEVICE,
  personWithToken,
} from './state'
import type { Person } from './state'

/** `mayJoin` spends one of the address's joins. A returning player and the owner never need one. */
export function arrive(
  party: Party,
  connection: Connection,
  hello: GuestSays<'hello'>,
  mayJoin: () => boolean,
): Session | CloseReason {
  // A token that the party does not know is kept too. It may be for another of the party's saved
  // games, and the page would lose that seat if it were given a new one.
  const token = hello.token ?? newSecret()
  const tokenHash = hashOf(token)
  const known = personWithToken(party.state, tokenHash)
  const isOwners = connection.owner || isOwnersScreen(party, hello)
  const outside = party.state.evening.locked && !isOwners && !passesLock(known)

  if (!connection.owner && !(known && isPlayer(party.state, known))) {
    if (outside && (known?.access === 'removed' || !expectsReturn(party))) return 'locked'
    const reason = whyNoRoom(party, connection, tokenHash)
    if (reason) return reason
    if (!known && !mayJoin()) return 'tooManyFromAddress'
  }

  const session = { connection, token, tokenHash, followsParty: hello.party ?? false }
  party.presence.attach(session)
  party.commit((draft) => {
    const { state } = draft
    const who = personWithToken(state, tokenHash) ?? addNewPerson(state, tokenHash)
    if (connection.owner) who.device = OWNER_DEVICE
    else if (hello.device) who.device = hashOf(hello.device)
    if (!known) {
      const mates = allPeople(state).filter(
        (other) => other !== who && who.device && other.device === who.device,
      )
      who.screen = hello.screen ?? false
      who.table = mates.find((other) => isPlayer(state, other))?.table ?? who.table
      if (mates.length > 0 && mates.every(({ access }) => access === 'removed'))
        who.access = 'removed'
    }
    if (outside) who.access = 'outside'
    else if (who.access === 'outside') who.access = 'guest'
    if (connection.owner && who.access !== 'member') who.access = 'guest'
    draft.urgent = true
    return undefined
  })
  return session
}

export function depart(party: Party, session: Session): void {
  if (party.presence.detach(session)) party.refresh()
}

function isOwnersScreen({ services }: Party, { screen, screenPass }: GuestSays<'hello'>): boolean {
  // Hashes are compared, so that the time taken tells nothing about the pass.
  return !!screen && !!screenPass && hashOf(screenPass) === hashOf(services.screenPass)
}

function passesLock(who: Person | undefined): boolean {
  if (!who || who.access === 'outside' || who.access === 'removed') return false
  // The token of a phone that was replaced is dead, unless its seat went to another player's device.
  return who.movedTo === null || !!who.lost?.device
}

/** Whether a stranger may be a player on a new phone, and someone is there to tell. */
function expectsReturn({ state, presence }: Party): boolean {
  const players = allPlayers(state)
  const ownerIsHere = presence.sessions.some(({ connection }) => connection.owner)
  return (
    players.some((who) => !presence.has(who)) &&
    (ownerIsHere || players.some((who) => presence.has(who)))
  )
}

function whyNoRoom(
  { state, presence, services }: Party,
  { address }: Connection,
  tokenHash: string,
): CloseReason | undefined {
  const players = new Set(allPlayers(state).map((who) => who.tokenHash))
  const others = presence.sessions.filter((session) => session.tokenHash !== tokenHash)
  const watchers = others.filter(
    (other) => !players.has(other.tokenHash) && !other.connection.owner,
  )
  const neighbours = others.filter(({ connection }) => connection.address === address)
  if (watchers.length >= services.limits.spectators) return 'tooManySpectators'
  if (neighbours.length >= services.limits.socketsPerAddress) return 'tooManyFromAddress'
}
