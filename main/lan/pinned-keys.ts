import { hashOf } from '../ids'
import type { ProfileFile } from '../saves/profile-file'

/** A token reaches the profile's tickets a moment after its pin, so the newest pins always stay. */
const NEWEST_KEPT = 64

/** Remembers the key of the host that issued each of the app's tokens, so that no other gets it. */
export class PinnedKeys {
  constructor(readonly file: Pick<ProfileFile, 'stored' | 'tryUpdate'>) {}

  /** A token from before there were keys has no pin. It gets one at its next welcome. */
  allows(token: string, hostKey: string): boolean {
    return (this.#pinOf(token) ?? hostKey) === hostKey
  }

  pin(token: string, hostKey: string): void {
    if (this.#pinOf(token)) return
    const { pins = [], profile } = this.file.stored
    const held = new Set(profile.tickets.flatMap(({ tokens }) => tokens.map(hashOf)))
    const kept = pins.filter(({ tokenHash }, age) => age < NEWEST_KEPT || held.has(tokenHash))
    this.file.tryUpdate({ pins: [{ tokenHash: hashOf(token), hostKey }, ...kept] })
  }

  #pinOf(token: string): string | undefined {
    const hash = hashOf(token)
    return this.file.stored.pins?.find(({ tokenHash }) => tokenHash === hash)?.hostKey
  }
}
