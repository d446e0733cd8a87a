import type { Farewell } from '#engine/protocol/words'
import { hashOf } from '../ids'
import type { Guest, Line } from './guests'
import type { Table } from './table'

/** `mayJoin` spends one of the address's joins. A returning seat and the owner never need one. */
export function arrive(
  table: Table,
  line: Line,
  offered: string | undefined,
  mayJoin: () => boolean,
): Guest | Farewell {
  const known = offered === undefined ? undefined : table.guests.withHash(hashOf(offered))
  if (!line.owner && !(known && table.seatOf(known) !== null)) {
    const farewell = whyNotWatch(table, line, known)
    if (farewell) return farewell
    if (!known && !mayJoin()) return 'tooManyFromAddress'
  }

  const { guest, token } =
    known && offered ? { guest: known, token: offered } : table.guests.issue()
  const older = guest.line
  guest.line = line
  older?.dismiss('displaced')
  line.send({ type: 'welcome', token, chat: table.chat.heardBy(guest) })
  table.publish()
  table.play?.show(guest)
  return guest
}

function whyNotWatch(table: Table, line: Line, known: Guest | undefined): Farewell | undefined {
  const { limits } = table.house
  const others = table.guests.present.filter((guest) => guest !== known)
  const neighbours = others.filter((guest) => guest.line.address === line.address)
  const spectators = others.filter((guest) => table.seatOf(guest) === null && !guest.line.owner)
  if (table.settings.locked && !known) return 'locked'
  if (spectators.length >= limits.spectators) return 'tooManySpectators'
  if (neighbours.length >= limits.socketsPerAddress) return 'tooManyFromAddress'
}

export function depart(table: Table, guest: Guest, line: Line): void {
  // An old socket may close long after its guest has come back on a new one.
  if (guest.line !== line) return
  guest.line = null
  table.requests.delete(guest)

  // A spectator's token is kept for a while, so that a television gets back in at a locked table.
  const gone = table.guests.all.filter((other) => !other.line && table.seatOf(other) === null)
  for (const other of gone.slice(0, -table.house.limits.spectators)) table.guests.forget(other)
  table.publish()
}
