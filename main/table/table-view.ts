import type { Seat } from '#engine/core/game'
import type { HostCard, Player, TableView } from '#engine/protocol/host-messages'
import { isPresent, type PresentGuest } from './guests'
import { mayAnswer } from './handover'
import { nightSoFar } from './night'
import type { Table } from './table'

/** Seats share a device when they connect from one address. The lowest of them names it. */
function deviceOf(table: Table, seat: Seat): Seat | null {
  const addresses = table.holders.map((_, each) => table.guestAt(each)?.line?.address)
  const address = addresses[seat]
  const first = addresses.indexOf(address)
  return address !== undefined && first !== addresses.lastIndexOf(address) ? first : null
}

function players(table: Table): Player[] {
  const holders = table.play ? nightSoFar(table.play.history) : table.lobby
  return holders.map(({ name, portrait, tokenHash, bot, night }, seat) => ({
    name,
    portrait,
    person: tokenHash !== null,
    bot,
    away: tokenHash !== null && !isPresent(table.guestAt(seat)),
    device: deviceOf(table, seat),
    ready: table.play?.talk?.ready.has(seat) ?? false,
    night,
    score: 0,
    slow: false,
    secondsLeft: null,
  }))
}

/** The table as each guest who is present may see it. */
export function tableViews(table: Table): [PresentGuest, TableView][] {
  const { present } = table.guests
  const shared = {
    id: table.id,
    number: 1,
    clock: null,
    paused: false,
    finishers: null,
    saveError: null,
    game: table.game.id,
    size: table.game.seats,
    options: { ...table.options },
    stage: table.stage,
    pace: table.settings.pace,
    locked: table.settings.locked,
    invite: table.house.invite(),
    players: players(table),
    spectators: present
      .filter((guest) => table.seatOf(guest) === null)
      .map(({ id, name }) => ({ id, name })),
  }
  return present.map((guest) => {
    const runs = table.isRunBy(guest)
    const asked = table.requests.get(guest)?.seat ?? null
    const requests = [...table.requests]
      .filter(([, { seat }]) => mayAnswer(table, guest, seat))
      .map(([asker, { name, seat }]) => ({ guest: asker.id, name, seat }))
    const you = {
      id: guest.id,
      seat: table.seatOf(guest),
      runs,
      asked,
      asking: asked !== null,
      name: guest.name,
      queued: null,
      removed: false,
      lost: null,
      outside: null,
    }
    return [guest, { ...shared, you, requests, cannotSave: runs && table.cannotSave }]
  })
}

export function tableCard(table: Table, ownerName: string): HostCard['table'] {
  return {
    name: ownerName || (table.holders.find(({ tokenHash }) => tokenHash)?.name ?? null),
    game: table.game.id,
    stage: table.stage,
    seated: table.holders.length,
    seats: table.game.seats.max,
    locked: table.settings.locked,
  }
}
