import { useStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type WritableComputedRef } from 'vue'
import { FACES, type Face } from '#engine/core/cast'
import { pickLanguage } from '#engine/protocol/language'
import { newProfile } from '#engine/protocol/new-profile'
import type { Profile } from '#engine/protocol/profile'
import { LANGUAGES } from '../locales/files'
import { useOwnerStore } from './owner-store'
import { deviceStorage } from './storage'

/** As many tickets and counted games as a profile may hold. */
const REMEMBERED = 200

function languageFor(chosen: string | null): string {
  const available = LANGUAGES.map(({ tag }) => tag)
  // The desktop app opens its television window with the owner's language in the address.
  const wanted = chosen ?? new URLSearchParams(location.search).get('lang')
  return pickLanguage([...(wanted ? [wanted] : []), ...navigator.languages], available)
}

/** What this device remembers of its player: in the data folder for the owner, else in the browser. */
export const useProfileStore = defineStore('profile', () => {
  const ownerStore = useOwnerStore()
  const stored = useStorage<Profile>('backroom.profile', newProfile, deviceStorage, {
    mergeDefaults: true,
    writeDefaults: false,
    shallow: true,
    flush: 'sync',
  })
  /** The owner's changes that the host has not yet confirmed. */
  const unsaved = shallowRef<Partial<Profile>>({})
  const profile = computed<Profile>(() =>
    ownerStore.desk ? { ...ownerStore.desk.profile, ...unsaved.value } : stored.value,
  )
  const ready = computed(() => !ownerStore.owner || ownerStore.desk !== null)

  async function flush(): Promise<void> {
    const sent = unsaved.value
    if (Object.keys(sent).length === 0) return
    const { problem } = await ownerStore.ask({ type: 'saveProfile', profile: sent })
    if (!problem && unsaved.value === sent) unsaved.value = {}
  }
  watch(
    () => ownerStore.online,
    (online) => online && flush(),
  )

  function save(change: Partial<Profile>): void {
    if (!ownerStore.desk) {
      stored.value = { ...stored.value, ...change }
      return
    }
    unsaved.value = { ...unsaved.value, ...change }
    void flush()
  }

  function setting<Key extends keyof Profile, Value extends Profile[Key]>(
    key: Key,
    read: (saved: Profile[Key]) => Value,
  ): WritableComputedRef<Value> {
    return computed({ get: () => read(profile.value[key]), set: (value) => save({ [key]: value }) })
  }

  // Chosen by lot, so that a room of people who never pick one do not all look alike.
  const anyFace = FACES[Math.floor(Math.random() * FACES.length)] as Face

  function tokensFor(address: string, table: string): string[] {
    const ticket = profile.value.tickets.find((t) => t.address === address && t.table === table)
    return ticket?.tokens ?? []
  }

  function keepTokens(address: string, table: string, tokens: string[]): void {
    if (tokens.join() === tokensFor(address, table).join()) return
    const others = profile.value.tickets.filter((t) => t.address !== address || t.table !== table)
    save({ tickets: [{ address, table, tokens }, ...others].slice(0, REMEMBERED) })
  }

  /** Adds a finished game to the player's record, once. */
  function count(match: string, game: string, score: number, won: boolean): void {
    const { record, counted } = profile.value
    if (counted.includes(match)) return
    const was = record[game] ?? { played: 0, won: 0, best: score }
    const now = {
      played: was.played + 1,
      won: was.won + Number(won),
      best: Math.max(was.best, score),
    }
    save({ record: { ...record, [game]: now }, counted: [match, ...counted].slice(0, REMEMBERED) })
  }

  function beatenIn(game: string): string[] {
    return profile.value.ladder[game] ?? []
  }

  function beat(game: string, table: string): void {
    if (beatenIn(game).includes(table)) return
    save({ ladder: { ...profile.value.ladder, [game]: [...beatenIn(game), table] } })
  }

  return {
    ready,
    name: setting('name', (name) => name),
    face: setting('face', (face) => face ?? anyFace),
    language: setting('language', languageFor),
    sound: setting('sound', (sound) => sound),
    record: computed(() => profile.value.record),
    /** Remembers how the player sat down, for next time. */
    adopt: ({ name, face }: { name: string; face?: Face }): void =>
      save({ name, face: face ?? null }),
    tokensFor,
    keepTokens,
    count,
    /** The ids of the ladder's tables that the player has beaten. */
    beatenIn,
    beat,
  }
})
