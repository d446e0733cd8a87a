import type { GuestSays } from '#engine/protocol/guest-messages'
import type { ChatLine } from '#engine/protocol/host-messages'
import { isLongerThan, tidy } from '#engine/protocol/text'
import type { Refused } from '../../table/refusal'
import type { Party } from '../party'
import { identityOf, personWithId, placeOf, tableOf, type Person } from '../state'

export function say(party: Party, who: Person, said: GuestSays<'say'>): Refused | undefined {
  const text = tidy(said.text)
  const { chatLength } = party.services.limits
  if (text === '') return 'chatEmpty'
  if (isLongerThan(text, chatLength)) {
    return { reason: 'chatTooLong', detail: `at most ${chatLength} characters` }
  }
  return speak(party, who, { text }, said.to)
}

/** Speaks to one's own table, or whispers to its seat `to`. No line leaves its table. */
export function speak(
  party: Party,
  who: Person,
  words: ChatLine['words'],
  to: number | undefined,
): Refused | undefined {
  const { state } = party
  const table = tableOf(state, who)
  const seat = placeOf(state, who)?.seat ?? null
  const from = { name: who.name, seat, portrait: table.seats[seat ?? -1]?.portrait ?? null }
  if (to === undefined) return sendLine(party, table.number, { from, to: null, words })

  const listener = table.seats[to]
  if (!listener) return 'noSuchSeat'
  const between = [who, personWithId(state, listener.person)].flatMap((end) => end?.tokenHash ?? [])
  return sendLine(
    party,
    table.number,
    { from, to: identityOf(state, listener).name, words },
    between,
  )
}

export function sendLine(
  party: Party,
  table: number,
  line: ChatLine,
  between?: string[],
): Refused | undefined {
  return party.commit((draft) => void draft.signals.push({ type: 'chat', table, line, between }))
}
