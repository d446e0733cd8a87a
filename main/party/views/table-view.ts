import type { Seat } from '#engine/core/game'
import type { Player, SeatRequestView, TableView } from '#engine/protocol/host-messages'
import { ladderAttempt } from '../../table/match/ladder-attempt'
import { gameOf, type Table } from '../../table/state'
import { mayAnswer, type Claim } from '../approval'
import type { PartyContext } from '../context'
import type { Party } from '../party'
import { runs } from '../rights'
import { allPlayers, deviceOf, identityOf, personAt, personWithId, placeOf } from '../state'
import { portraitOf, type Person } from '../state'

const COUNTDOWN_SECONDS = 10

type Personal = Pick<TableView, 'you' | 'requests' | 'cannotSave' | 'saveError'>

/** What the table shows of how long it has waited for a seat. */
export function waitView(
  { state, matches, services }: PartyContext,
  table: number,
  seat: Seat,
): Pick<Player, 'slow' | 'secondsLeft'> {
  const wait = matches.get(table)?.waits.of(seat)
  const { clock } = state.evening
  const left =
    wait && clock !== null ? Math.max(0, Math.ceil(clock - wait.clockMs / 1000)) : Infinity
  return {
    slow: !!wait && wait.ms >= services.limits.slowMs,
    secondsLeft: left <= COUNTDOWN_SECONDS ? left : null,
  }
}

function players(party: PartyContext, table: Table): Player[] {
  const { state, presence, matches } = party
  const people = table.seats.map((_, seat) => personAt(state, { table, seat }))
  const devices = people.map((who) => who && deviceOf(who))
  return table.seats.map((occupant, seat) => {
    const { name, night, score } = identityOf(state, occupant)
    const device = devices[seat]
    // Seats that share a device all bear the number of the lowest.
    const first = devices.indexOf(device)
    return {
      name: name ?? '',
      portrait: occupant.portrait,
      person: occupant.person !== null,
      bot: occupant.bot,
      away: occupant.person !== null && !presence.has(people[seat]),
      device: device && first !== devices.lastIndexOf(device) ? first : null,
      ready: matches.get(table.number)?.isReady(seat) ?? false,
      night,
      score,
      ...waitView(party, table.number, seat),
    }
  })
}

/** The part of a table's view that is the same for everyone. `present` are the people at it. */
export function sharedView(
  party: PartyContext,
  table: Table,
  present: Person[],
): Omit<TableView, keyof Personal> {
  const { state, matches, services } = party
  const { locked, clock, paused } = state.evening
  const history = matches.get(table.number)?.history
  const finishers = table.stage.name === 'finished' ? history?.holders : undefined
  return {
    id: state.id,
    number: table.number,
    game: table.game,
    size: gameOf(table).seats,
    options: table.options,
    stage: table.stage.name,
    pace: table.pace,
    locked,
    clock,
    paused,
    invite: services.invite(),
    players: players(party, table),
    finishers: finishers?.map(({ name, portrait }) => ({ name, portrait })) ?? null,
    ladder: history && ladderAttempt(history),
    spectators: present
      .filter((who) => who.access !== 'outside' && !placeOf(state, who))
      .map(({ id, name, screen, touring }) => ({
        id,
        name,
        screen: screen || undefined,
        touring: touring || undefined,
      })),
  }
}

function requestView({ state }: PartyContext, viewer: Person, claim: Claim): SeatRequestView {
  const { asker, request, place, holder, deviceOwner } = claim
  const occupant = place && place.table.number !== viewer.table && place.table.seats[place.seat]
  return {
    guest: asker.id,
    name: request.name,
    seat: place?.seat ?? null,
    elsewhere: occupant
      ? { table: place.table.number, player: identityOf(state, occupant).name ?? '' }
      : undefined,
    device: deviceOwner,
    removed: [asker, holder].some((who) => who?.access === 'removed') || undefined,
  }
}

export function personalView(party: Party, who: Person, claims: Claim[]): Personal {
  const { state, presence } = party
  const inCharge = runs(party, who)
  const own = claims.find(({ asker }) => asker === who)
  const failure = inCharge ? party.saveFailure : undefined
  const absent = (): Person[] => allPlayers(state).filter((other) => !presence.has(other))
  // The person that this token used to be may have changed seat since.
  const former = personWithId(state, who.movedTo)
  const now = former && placeOf(state, former)
  return {
    you: {
      id: who.id,
      seat: placeOf(state, who)?.seat ?? null,
      runs: inCharge,
      asked: own?.place?.table.number === who.table ? own.place.seat : null,
      asking: !!own,
      name: who.name,
      queued: state.evening.queue.indexOf(who.id) + 1 || null,
      removed: who.access === 'removed',
      lost: who.lost && now ? { ...who.lost, table: now.table.number, seat: now.seat } : who.lost,
      outside:
        who.access === 'outside'
          ? absent().map((other) => ({
              id: other.id,
              name: other.name ?? '',
              portrait: portraitOf(state, other),
            }))
          : null,
    },
    requests: claims
      .filter((claim) => mayAnswer(party, who, claim))
      .map((claim) => requestView(party, who, claim)),
    cannotSave: !!failure,
    saveError: failure?.code ?? null,
  }
}
