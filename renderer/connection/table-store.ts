import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { promptFor, type Rules, type Typed } from '#engine/core/game'
import type { GuestMessage } from '#engine/protocol/guest-messages'
import type { HostSays } from '#engine/protocol/host-messages'
import { PROTOCOL } from '#engine/protocol/version'
import { deviceId } from './device-id'
import { useOwnerStore } from './owner-store'
import { Guest, type Device, type Step } from './guest'
import { becomeNewestTab, hasNewerTab } from './newest-tab'
import { useProfileStore } from './profile-store'
import { openConnection } from './socket'
import { screenPass } from './television'
import { reloadIfStale } from './stale-tab'
import { tabStorage } from './storage'

/** The address of the host that served this page. Any other is reached through its relay. */
export const HERE = 'here'

/** The table that this device is at, as the seat on show knows it. */
export const useTableStore = defineStore('table', () => {
  const ownerStore = useOwnerStore()
  const profile = useProfileStore()

  /** Null while the owner is at home. */
  const address = ref<string | null>(null)
  /** A spectator's view for a television. It has a token of its own, so it displaces no seat. */
  const bigScreen = ref(false)
  /** The home screen is still setting this table up, and stays on show. */
  const preparing = ref(false)
  /** One for each seat that is played from this device. */
  const guests = shallowRef<readonly Guest[]>([])
  const active = shallowRef<Guest | null>(null)
  const steps = createEventHook<Step>()
  const refusals = createEventHook<HostSays<'refused'> & { guest: Guest }>()
  const nudges = createEventHook<HostSays<'nudged'>>()
  const guesses = createEventHook<HostSays<'guessed'>>()

  const seated = computed(() => guests.value.filter((guest) => guest.seat !== null))
  const table = computed(() => active.value?.state.table ?? null)
  const match = computed(() => active.value?.state.match ?? null)
  const online = computed(() => active.value?.state.online ?? false)

  /** A browser's tabs share its tokens. The app has one window, and a television's is its tab's. */
  const sharesTokens = computed(() => ownerStore.key === null && !bigScreen.value)

  function keepTokens(): void {
    const partyId = guests.value[0]?.partyId
    if (!address.value || !partyId) return
    const tokens = guests.value.flatMap((guest) => guest.token ?? [])
    if (bigScreen.value) tabStorage.setItem(screenTokenKey(partyId), tokens.join())
    else profile.keepTokens(address.value, partyId, tokens)
  }

  function forgetTokens(): void {
    for (const guest of guests.value) guest.token = undefined
    keepTokens()
  }

  function keptTokens(partyId: string): string[] {
    if (bigScreen.value) return tabStorage.getItem(screenTokenKey(partyId))?.split(',') ?? []
    return address.value ? profile.tokensFor(address.value, partyId) : []
  }

  /** Kept per tab, so that one computer can drive two televisions. */
  function screenTokenKey(partyId: string): string {
    return `backroom.screen ${address.value} ${partyId}`
  }

  /** The first guest has found a party: every seat that this device had there comes back. */
  function arrive(first: Guest, partyId: string): void {
    const kept = keptTokens(partyId)
    if (sharesTokens.value) becomeNewestTab(partyId)
    first.hello(partyId, kept[0])
    for (const token of kept.slice(1)) addGuest(token)
  }

  function greeted(guest: Guest, greeting: HostSays<'greeting'>): void {
    if (address.value === HERE && reloadIfStale(greeting)) return
    if (greeting.protocol !== PROTOCOL) {
      guest.close({ type: 'bye', reason: 'otherVersion', version: greeting.version })
    } else if (guest.partyId !== null) {
      const displaced = sharesTokens.value && hasNewerTab(guest.partyId)
      if (displaced) guest.close({ type: 'bye', reason: 'displaced' })
      else guest.hello(guest.partyId, guest.token)
    } else {
      // The party is a new one, or none, so this device's other seats have gone with the old.
      for (const other of guests.value) if (other !== guest) other.close()
      guests.value = [guest]
      active.value = guest
      if (greeting.table) arrive(guest, greeting.table)
    }
  }

  const device: Device = {
    connect: (listeners) =>
      openConnection({
        query: address.value === HERE ? '' : `?relay=${address.value}`,
        key: ownerStore.key,
        pings: true,
        ...listeners,
      }),
    identify: () => ({ device: deviceId(), screen: bigScreen.value, screenPass }),
    greeted,
    welcomed: keepTokens,
    stepped: (guest, step) => guest === active.value && steps.trigger(step),
    refused: (guest, refusal) => refusals.trigger({ ...refusal, guest }),
    nudged: (guest, nudge) => guest === active.value && nudges.trigger(nudge),
    guessed: (guest, guessed) => guest === active.value && guesses.trigger(guessed),
  }

  /** Opens one more socket to this table, for another player on this device. */
  function addGuest(token?: string): Guest {
    const guest = new Guest(device)
    guest.partyId = guests.value[0]?.partyId ?? null
    guest.token = token
    guests.value = [...guests.value, guest]
    return guest
  }

  /** Gives up one of several guests, and its token with it. */
  function dropGuest(guest: Guest): void {
    guest.close()
    guests.value = guests.value.filter((other) => other !== guest)
    if (active.value === guest) active.value = guests.value[0] ?? null
    keepTokens()
  }

  /** Disconnects. The tokens are kept, so the seats are there to come back to. */
  function leave(): void {
    for (const guest of guests.value) guest.close()
    guests.value = []
    active.value = address.value = null
  }

  function join(where: string): void {
    leave()
    address.value = where
    active.value = addGuest()
  }

  /** False if the link is down. */
  function send(message: GuestMessage): boolean {
    // Those who share a device are done talking, and skip a scene, together.
    const senders = ['ready', 'skipped'].includes(message.type) ? seated.value : [active.value]
    return senders.map((guest) => guest?.send(message)).includes(true)
  }

  /** Answers the prompt that the move is for. False if it was not sent. */
  function play(rules: Rules, move: Typed): boolean {
    if (!active.value || !match.value) return false
    const prompt = promptFor(rules, match.value.view, move)
    return prompt ? active.value.play(prompt.id, move) : false
  }

  return {
    address,
    bigScreen,
    preparing,
    guests,
    seated,
    active,
    table,
    match,
    /** The whole evening: its people, tables, queue and score. */
    party: computed(() => active.value?.state.party ?? null),
    online,
    /** A television shows this table, and will stay with it. */
    staged: computed(
      () =>
        bigScreen.value ||
        Boolean(table.value?.spectators.some(({ screen, touring }) => screen && !touring)),
    ),
    chat: computed(() => active.value?.state.chat ?? []),
    /** Between games a shared device has no cover screen, so anyone may be holding it. */
    whispersCovered: computed(() => guests.value.length > 1 && table.value?.stage !== 'playing'),
    /** A move is on its way, or the link is down. */
    busy: computed(() => !online.value || Boolean(active.value?.state.pending)),
    /** The finished game, some time after `askRecord`. */
    record: computed(() => active.value?.state.record ?? null),
    askRecord: (): void => active.value?.askRecord(),
    send,
    play,
    /** Each step that the seat on show sees, until the calling component is gone. */
    onStep: steps.on,
    onRefusal: refusals.on,
    /** Someone at this table has nudged a player. */
    onNudge: nudges.on,
    /** What a watcher may guess. */
    question: computed(() => active.value?.state.question ?? null),
    onGuessed: guesses.on,
    intro: computed(() => active.value?.state.intro),
    join,
    leave,
    addGuest,
    dropGuest,
    forgetTokens,
  }
})
