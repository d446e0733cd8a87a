import { defineStore } from 'pinia'
import { shallowReactive, watch, watchEffect } from 'vue'
import { winners } from '#engine/core/game'
import type { GuestSays } from '#engine/protocol/guest-messages'
import type { Guest } from '../../connection/guest'
import { useNoticeStore } from '../../app/notices'
import { useProfileStore } from '../../connection/profile-store'
import { useTableStore } from '../../connection/table-store'
import { i18n } from '../../locales'

type Claim = GuestSays<'sit' | 'askSeat'>

/** Which seats this device plays: takes one more, and lets go of any that it has lost. */
export const useDeviceSeats = defineStore('device-seats', () => {
  const store = useTableStore()
  const profile = useProfileStore()
  /** Sockets that were opened for a new player, each with its claim until that has been sent. */
  const newcomers = shallowReactive(new Map<Guest, Claim | null>())

  function claim(message: Claim): void {
    if (store.seated.length > 0) {
      newcomers.set(store.addGuest(), message)
    } else {
      profile.adopt(message)
      store.send(message)
    }
  }

  /** Gives up every seat on this device, and any place in the queue. */
  function standUp(): void {
    for (const guest of store.guests) {
      if (guest.seat !== null || guest.state.table?.you.queued) guest.send({ type: 'stand' })
    }
  }

  function review(guest: Guest): void {
    const { online, bye, table } = guest.state
    const you = table?.you
    const placed = guest.seat !== null || Boolean(you?.asking || you?.queued || you?.lost)
    const unsent = newcomers.get(guest)
    if (unsent && guest.send(unsent)) newcomers.set(guest, null)
    // A claim whose answer was lost with the link has lapsed.
    else if (placed || (!unsent && !online)) newcomers.delete(guest)

    if (store.guests.length === 1 || bye?.reason === 'displaced') return
    if (bye && unsent) {
      useNoticeStore().tell(i18n.global.t(`closed.${bye.reason}.title`))
    }
    if (bye || (online && !placed && !newcomers.has(guest))) store.dropGuest(guest)
  }

  watch(
    () => store.guests.map((guest) => [{ ...guest.state }, newcomers.has(guest)]),
    () => store.guests.forEach(review),
  )
  store.onRefusal(({ guest }) => newcomers.delete(guest))

  // The first seat on a device is its own player's. A lesson counts for nothing.
  watchEffect(() => {
    const { match, table } = store.guests[0]?.state ?? {}
    if (!match?.view.result || match.view.seat === null || table?.options.lesson) return
    const { result, seat } = match.view
    const won = winners(result).includes(seat)
    profile.count(match.id, match.game, result.scores[seat] ?? 0, won)
    // The last move arrives before the table's last word on whether the game counts.
    if (won && table?.stage === 'finished' && table.ladder?.counts) {
      profile.beat(match.game, table.ladder.id)
    }
  })

  return { claim, standUp }
})
