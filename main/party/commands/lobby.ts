import { findGame } from '#engine/games/index'
import type { GuestSays } from '#engine/protocol/guest-messages'
import { newHeader } from '../../saves/game-file'
import { History } from '../../saves/history'
import type { Refused } from '../../table/refusal'
import { gameOf, type Table } from '../../table/state'
import type { Draft } from '../draft'
import { botFor, holderOf, returnToLobby, seatQueue } from '../seating'
import { allTables } from '../state'

export function addBot(
  { state }: Draft,
  table: Table,
  { level, persona, seat }: GuestSays<'addBot'>,
): Refused | undefined {
  if (table.stage.name !== 'lobby') return 'wrongStage'
  if (table.seats.some(({ portrait }, other) => portrait === persona && other !== seat)) {
    return 'personaTaken'
  }
  if (seat !== undefined) {
    const occupant = table.seats[seat]
    if (occupant?.person !== null) return 'noSuchSeat'
    if (persona && persona !== occupant.portrait) {
      table.seats[seat] = botFor(state, table, level, persona)
    } else occupant.bot = level
  } else if (table.seats.length >= gameOf(table).seats.max) return 'tableFull'
  else table.seats.push(botFor(state, table, level, persona))
}

export function reorder(
  { seats, stage }: Table,
  { from, to }: GuestSays<'reorder'>,
): Refused | undefined {
  if (stage.name !== 'lobby') return 'wrongStage'
  if (Math.max(from, to) >= seats.length) return 'noSuchSeat'
  seats.splice(to, 0, ...seats.splice(from, 1))
}

export function configure(
  { state: { evening } }: Draft,
  table: Table,
  sent: GuestSays<'configure'>,
): Refused | undefined {
  if (sent.game !== undefined || sent.options !== undefined) {
    if (table.stage.name !== 'lobby') return 'wrongStage'
    const game = findGame(sent.game ?? table.game)
    if (!game) return 'unknownGame'
    const kept = game.id === table.game ? table.options : {}
    const options = game.schemas.options.safeParse({ ...kept, ...sent.options }).data
    if (!options) return 'badOptions'
    table.game = game.id
    table.options = { ...options }
  }
  const { locked = evening.locked, clock = evening.clock, paused = evening.paused } = sent
  table.pace = sent.pace ?? table.pace
  Object.assign(evening, { locked, clock, paused })
}

/** From the lobby, or as a rematch. The queue gets any seat that is free or a bot's. */
export function start(draft: Draft, table: Table): Refused | undefined {
  if (draft.state.evening.status !== 'open') return 'eveningOver'
  if (table.stage.name === 'playing') return 'wrongStage'
  returnToLobby(draft, table)
  seatQueue(draft.state)
  return deal(draft, table)
}

/** Refused only if no table can start. */
export function startAll(draft: Draft): Refused | undefined {
  if (draft.state.evening.status !== 'open') return 'eveningOver'
  const tables = allTables(draft.state).filter(({ stage }) => stage.name !== 'playing')
  for (const table of tables) returnToLobby(draft, table)
  seatQueue(draft.state)
  const refusals = tables.map((table) => deal(draft, table))
  return refusals.includes(undefined) ? undefined : (refusals[0] ?? 'wrongStage')
}

function deal(draft: Draft, table: Table): Refused | undefined {
  const { state, services } = draft
  const game = gameOf(table)
  if (table.seats.length < game.seats.min) return 'tooFewPlayers'
  if (table.seats.length > game.seats.max) return 'tooManyPlayers'

  const holders = table.seats.map((occupant) => holderOf(state, occupant))
  const places = holders.map(({ lastPlaces }) => lastPlaces[game.id] ?? null)
  const options = game.carryOver?.(table.options, places) ?? table.options
  const settings = { lan: state.evening.lan, pace: table.pace, locked: state.evening.locked }
  const seed = services.newSeed()
  const header = newHeader(
    game,
    { options, seed },
    state.id,
    settings,
    holders,
    services.clock.date(),
  )
  draft.dealt.set(table.number, new History(game, header))
  table.stage = { name: 'playing', save: header.id, seen: [] }
}

/** A game that was not finished stays saved. */
export function backToLobby(draft: Draft, table: Table): Refused | undefined {
  if (table.stage.name === 'lobby') return 'wrongStage'
  returnToLobby(draft, table)
}
