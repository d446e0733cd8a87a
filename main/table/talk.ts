import type { GuestSays } from '#engine/protocol/guest-messages'
import type { ChatLine } from '#engine/protocol/host-messages'
import { isLongerThan, tidy } from '#engine/protocol/text'
import type { Guest } from './guests'
import type { Refused } from './refusal'
import type { Table } from './table'

export function say(table: Table, guest: Guest, said: GuestSays<'say'>): Refused | undefined {
  const text = tidy(said.text)
  const { chatLength } = table.house.limits
  if (text === '') return 'chatEmpty'
  if (isLongerThan(text, chatLength)) {
    return { reason: 'chatTooLong', detail: `at most ${chatLength} characters` }
  }
  return speak(table, guest, { text }, said.to)
}

export function speak(
  table: Table,
  guest: Guest,
  words: ChatLine['words'],
  to: number | undefined,
): Refused | undefined {
  const seat = table.seatOf(guest)
  const holder = seat === null ? undefined : table.holders[seat]
  const from = { name: holder?.name ?? guest.name, seat, portrait: holder?.portrait ?? null }
  if (to === undefined) return void table.chat.say({ from, to: null, words })

  const listener = table.holders[to]
  if (!listener) return 'noSuchSeat'
  const between = [guest, table.guestAt(to)].filter((party) => party !== undefined)
  table.chat.whisper({ from, to: listener.name, words }, between)
}
