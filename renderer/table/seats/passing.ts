import { computed, ref, shallowRef, watch, type ComputedRef } from 'vue'
import { PACE_FACTOR } from '#engine/protocol/words'
import type { Guest } from '../../connection/guest'
import { useTableStore } from '../../connection/table-store'
import { useGameScreens } from '../load-game'

/** The longest that a hand stays on show after its player's move, for them to see what came of it. */
const LINGER_MS = 5000

export interface Passing {
  /** Several hands are played from this device. */
  shared: ComputedRef<boolean>
  /** The device is on its way to the active seat, and must show no hand. */
  covered: ComputedRef<boolean>
  /** The seats here that the table is waiting for, clockwise from the active one. */
  awaited: ComputedRef<Guest[]>
  passTo(guest: Guest): void
  /** To the next seat that is awaited, or else just under cover. */
  pass(): void
  uncover(): void
}

/** Pass and play: the device follows whoever is awaited, with a cover between two hands. */
export function usePassing(): Passing {
  const store = useTableStore()
  const screens = useGameScreens()
  /** Whose hand has been uncovered, and in which game. */
  const shown = shallowRef<{ guest: Guest | null; match: string | undefined }>()
  /** The device was given by hand to a seat that is not awaited, and stays there. */
  const peeking = ref(false)
  let readUntil = 0

  const playing = computed(() => store.match !== null && !store.match.view.result)
  // Sockets and not seats, since after a reload the first is seated a moment before the rest.
  const shared = computed(() => playing.value && store.guests.length > 1)
  // A seat that is left alone by the one on show must not come out from under the cover by itself.
  const covered = computed(() => {
    const sameGame = shown.value?.match === store.match?.id
    return sameGame ? playing.value && shown.value?.guest !== store.active : shared.value
  })

  const awaited = computed(() => {
    // Always one socket's word, since two may be a step apart and would pass the device to and fro.
    const { match, table } = store.seated.find(({ state }) => state.online)?.state ?? {}
    if (!match || !table) return []
    const { length } = table.players
    const after = (guest: Guest): number =>
      ((guest.seat ?? 0) - (store.active?.seat ?? 0) + length) % length
    // A socket that has yet to hear of this game has no hand to pass to.
    return store.seated
      .filter(({ state }) => state.match?.id === match.id)
      .filter(
        ({ seat }) =>
          seat !== null && match.view.awaited.includes(seat) && !table.players[seat]?.bot,
      )
      .sort((a, b) => after(a) - after(b))
  })

  function passTo(guest: Guest): void {
    shown.value = { guest: null, match: store.match?.id }
    peeking.value = !awaited.value.includes(guest)
    store.active = guest
  }

  function pass(): void {
    const next = awaited.value.find((guest) => guest !== store.active) ?? store.active
    if (next) passTo(next)
    peeking.value = false
  }

  function uncover(): void {
    shown.value = { guest: store.active, match: store.match?.id }
  }

  store.onStep(({ log }) => {
    const { table } = store
    const rules = screens.value?.rules
    if (!rules || !table) return
    const events = log.filter(({ type }) => type !== 'note')
    const reading = events.reduce((sum, event) => sum + rules.readingTime(event), 0)
    readUntil = Math.max(readUntil, performance.now()) + reading * PACE_FACTOR[table.pace]
  })

  /** The hand on show has its own socket, and has yet to hear what another has heard. */
  const lagging = computed(() => {
    const { online, pending, match } = store.active?.state ?? {}
    const heard = match?.view.awaited.some((seat) => seat === awaited.value[0]?.seat)
    return !covered.value && online && (pending !== null || !heard)
  })

  watch(
    [() => awaited.value[0], () => store.active, covered, peeking, lagging],
    ([next, active], _, onCleanup) => {
      if (next === active) peeking.value = false
      if (!next || next === active || peeking.value || lagging.value) return
      const wait = covered.value ? 0 : Math.min(readUntil - performance.now(), LINGER_MS)
      if (wait <= 0) return passTo(next)
      const timer = setTimeout(() => passTo(next), wait)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )

  return { shared, covered, awaited, passTo, pass, uncover }
}
