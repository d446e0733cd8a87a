import { FACES, type Face } from '#engine/core/cast'
import type { Seat } from '#engine/core/game'
import type { GuestSays } from '#engine/protocol/guest-messages'
import { tidy } from '#engine/protocol/text'
import type { Holder } from '../saves/format'
import { newHolder } from '../saves/game-file'
import { isPresent, type Guest } from './guests'
import { likeness, newBot, whyNotName } from './names'
import type { Refused } from './refusal'
import type { Table } from './table'

export interface SeatRequest {
  seat: Seat
  name: string
  face: Face | undefined
}

/** A player who is connected speaks for their own seat. For any other, whoever runs the table. */
export function mayAnswer(table: Table, guest: Guest, seat: Seat): boolean {
  const player = table.guestAt(seat)
  return isPresent(player) ? guest === player : table.isRunBy(guest)
}

export function askSeat(
  table: Table,
  guest: Guest,
  { seat, name, face }: GuestSays<'askSeat'>,
): Refused | undefined {
  if (!table.play) return 'wrongStage'
  if (table.seatOf(guest) !== null) return 'alreadySeated'
  if (!table.holders[seat]) return 'noSuchSeat'
  const refused = whyNotName(name, table.house.limits.nameLength)
  if (refused) return refused
  const request = { seat, name: tidy(name), face }
  if (mayAnswer(table, guest, seat)) return grant(table, guest, request)
  table.requests.set(guest, request)
}

export function answerRequest(
  table: Table,
  guest: Guest,
  answer: GuestSays<'answerRequest'>,
): Refused | undefined {
  const [asker, request] = [...table.requests].find(([{ id }]) => id === answer.guest) ?? []
  if (!asker || !request) return 'noSuchRequest'
  if (!mayAnswer(table, guest, request.seat)) return lacksSay(table, guest)
  if (answer.approve) return grant(table, asker, request)
  decline(table, asker)
}

function decline(table: Table, asker: Guest): void {
  table.requests.delete(asker)
  asker.line?.send({ type: 'refused', reason: 'requestDeclined' })
}

function lacksSay(table: Table, guest: Guest): Refused {
  return table.isRunBy(guest) ? 'needsConsent' : 'notOwner'
}

function grant(table: Table, asker: Guest, { seat, name, face }: SeatRequest): Refused | undefined {
  const was = table.holders[seat]
  if (!was) return 'noSuchSeat'
  const others = table.holders.filter((holder) => holder !== was)
  const look = likeness({ name, face: face ?? FACES.find((own) => own === was.portrait) }, others)
  // The same name is the same player on another device, who keeps their score for the night.
  const kept = look.name.toLowerCase() === was.name.toLowerCase() ? was : {}
  const holder = newHolder({ ...kept, ...look, tokenHash: asker.tokenHash, bot: null })

  const leaver = table.guestAt(seat)
  const refused = table.play?.write({ seat, note: 'tookSeat', holder })
  if (refused) return refused
  asker.name = holder.name
  table.requests.delete(asker)
  for (const [rival, request] of table.requests) if (request.seat === seat) decline(table, rival)
  if (leaver && !isPresent(leaver)) table.guests.forget(leaver)
  table.publish()
  for (const guest of [asker, leaver]) if (guest) table.play?.show(guest)
}

export function standIn(
  table: Table,
  guest: Guest,
  { seat, level }: GuestSays<'standIn'>,
): Refused | undefined {
  const holder = personAt(table, seat)
  if (!table.play) return 'wrongStage'
  if (!holder) return 'noSuchSeat'
  if (!mayAnswer(table, guest, seat)) return lacksSay(table, guest)
  if (holder.bot === level) return
  return table.play.write({ seat, note: 'stoodIn', holder: { ...holder, bot: level } })
}

export function handBack(table: Table, guest: Guest, seat: Seat): Refused | undefined {
  const holder = personAt(table, seat)
  const player = table.guestAt(seat)
  if (!table.play) return 'wrongStage'
  if (!holder?.bot || !player) return 'noSuchSeat'
  if (guest !== player && !table.isRunBy(guest)) return 'notOwner'
  const refused = table.play.write({ seat, note: 'handedBack', holder: { ...holder, bot: null } })
  // The bot has used up move ids, and the whole game comes with the last one.
  if (!refused) table.play.show(player)
  return refused
}

function personAt(table: Table, seat: Seat): Holder | undefined {
  const holder = table.holders[seat]
  return holder?.tokenHash ? holder : undefined
}

export function removeSeat(table: Table, owner: Guest, seat: Seat): Refused | undefined {
  const player = table.guestAt(seat)
  if (!table.holders[seat] || (table.play && !player)) return 'noSuchSeat'
  if (table.play) {
    const holder = newBot('normal', table.holders)
    const refused = table.play.write({ seat, note: 'removed', holder })
    if (refused) return refused
  } else table.lobby.splice(seat, 1)

  if (player === owner) table.play?.show(owner)
  else if (player) table.guests.remove(player)
}

export function removeSpectator(table: Table, owner: Guest, id: number): Refused | undefined {
  const guest = table.guests.present.find((other) => other.id === id)
  if (!guest || guest === owner || table.seatOf(guest) !== null) return 'noSuchGuest'
  table.requests.delete(guest)
  table.guests.remove(guest)
}
