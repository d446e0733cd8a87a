import { at } from '#engine/core/at'
import { winners } from '#engine/core/game'
import type { HostCard } from '#engine/protocol/host-messages'
import type { Desk } from '#engine/protocol/owner-messages'
import type { Evening, PartyPerson, PartyTable } from '#engine/protocol/party-view'
import { gameOf, saveOf, type Table } from '../../table/state'
import type { PartyContext } from '../context'
import { electionOf, isOwner, runs } from '../rights'
import { allPeople, allPlayers, allTables, firstTable, identityOf, placeOf } from '../state'
import { hasStake, portraitOf } from '../state'
import { waitView } from './table-view'

/** The party's people by id. Someone who has left with no seat and no score is not among them. */
export function peopleView(party: PartyContext): Record<string, PartyPerson> {
  const { state, presence } = party
  const people: Record<string, PartyPerson> = {}
  for (const who of allPeople(state)) {
    const { id, name, table, night, score, rightGuesses } = who
    const isHere = presence.has(who) && who.access !== 'outside' && who.access !== 'removed'
    if (name === null || !(isHere || hasStake(state, who))) continue
    const seated = !!placeOf(state, who)
    people[id] = {
      id,
      name,
      portrait: portraitOf(state, who),
      table,
      seated,
      away: !isHere,
      runs: runs(party, who),
      night,
      score,
      rightGuesses,
    }
  }
  return people
}

function tableSummary(party: PartyContext, table: Table): PartyTable {
  const { number, game, stage } = table
  const history = party.matches.get(number)?.history
  const result = history?.match.result
  return {
    number,
    game,
    size: gameOf(table).seats,
    stage: stage.name,
    seats: table.seats.map((occupant, seat) => ({
      name: identityOf(party.state, occupant).name ?? '',
      portrait: occupant.portrait,
      person: occupant.person,
      slow: waitView(party, number, seat).slow,
    })),
    winners: result
      ? winners(result).map((seat) => ({ seat, name: at(history.holders, seat).name }))
      : [],
  }
}

export function tablesView(party: PartyContext): Record<string, PartyTable> {
  return Object.fromEntries(
    allTables(party.state).map((table) => [table.number, tableSummary(party, table)]),
  )
}

export function eveningView(party: PartyContext): Evening {
  const { queue, status, runner, unattended } = party.state.evening
  const election = unattended ? electionOf(party) : null
  return {
    queue,
    mostTables: party.services.limits.tables,
    ended: status !== 'open',
    runner,
    election,
  }
}

/** What anyone on the network may know: the seats of all tables, and the game of one to join. */
export function partyCard({ state }: PartyContext, ownerName: string): HostCard['table'] {
  const tables = allTables(state)
  const { game, stage } = tables.find((table) => table.stage.name === 'lobby') ?? firstTable(state)
  return {
    name: ownerName || (allPlayers(state)[0]?.name ?? null),
    game,
    stage: stage.name,
    seated: tables.reduce((sum, { seats }) => sum + seats.length, 0),
    seats: tables.reduce((sum, table) => sum + gameOf(table).seats.max, 0),
    locked: state.evening.locked,
  }
}

/** The party for the owner's home screen. `guests` are the players on other pages than the owner's. */
export function partyForOwner(party: PartyContext): NonNullable<Desk['table']> {
  const { state, presence } = party
  const table = allTables(state).find(({ stage }) => stage.name === 'playing') ?? firstTable(state)
  const guests = allPlayers(state).filter((who) => presence.has(who) && !isOwner(party, who)).length
  return {
    id: state.id,
    game: table.game,
    stage: table.stage.name,
    save: saveOf(table) ?? null,
    guests,
  }
}
