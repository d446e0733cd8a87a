import { findGame } from '#engine/games/index'
import { newId } from '../ids'
import type { PartyServices } from '../party/context'
import { openParty, type LoadedParty } from '../party/open-party'
import type { Party } from '../party/party'
import { loadGame, loadParty } from '../party/restore'
import { firstTable, newParty } from '../party/state'
import { Problem } from '../problem'
import type { GuestConnections } from '../server/guest-connections'
import type { LanAccess } from '../server/lan-access'
import { gameOf } from '../table/state'

/** Opens, resumes and closes the host's one party, and listens on the network while it needs to. */
export class PartyLifecycle {
  #busy: Promise<unknown> = Promise.resolve()
  #stopped = false

  constructor(
    readonly services: PartyServices,
    readonly guests: GuestConnections,
    readonly lan: LanAccess,
    /** With `--lan` the host listens between parties too. */
    readonly alwaysOpen: boolean,
    readonly onChange: () => void,
  ) {}

  get party(): Party | undefined {
    return this.guests.party
  }

  /** The games that are on a table. */
  get savesInUse(): string[] {
    return [...(this.party?.matches.values() ?? [])].map(({ id }) => id)
  }

  /** An `unattended` party has no owner, so its players run it. */
  open(gameId: string, lan: boolean, unattended = false): Promise<void> {
    const game = findGame(gameId)
    if (!game) throw new Problem('unknownGame', `There is no game "${gameId}".`, gameId)
    return this.#inTurn(() => {
      const state = newParty(newId(), this.services.clock.date(), game, { lan, unattended })
      return this.#replace(() => ({ state, games: new Map() }))
    })
  }

  /** Reopens a game's party, with that game on a table. */
  resumeGame(save: string, unattended = false): Promise<void> {
    const { saves, parties } = this.services
    return this.#inTurn(async () => {
      if (this.savesInUse.includes(save)) return
      await this.#replace(() => {
        const history = saves.read(save)
        const { table: id } = history.header
        const saved =
          this.party?.state.id === id
            ? structuredClone(this.party.state)
            : parties.readOrSetAside(id, this.services.log)
        return reopened(loadGame(this.services, history, saved), unattended)
      })
    })
  }

  resumeParty(id: string, unattended = false): Promise<void> {
    return this.#inTurn(async () => {
      if (this.party?.state.id === id) return
      await this.#replace(() =>
        reopened(loadParty(this.services, this.services.parties.read(id)), unattended),
      )
    })
  }

  share(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.party) throw new Problem('noTable')
      const refused = this.party.commit((draft) => void (draft.state.evening.lan = true))
      if (refused)
        throw new Problem('notSaved', 'notSaved', this.party.saveFailure?.code ?? undefined)
      await this.lan.setOpen(true)
    })
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.guests.show(undefined)
      await this.lan.setOpen(this.alwaysOpen)
      this.onChange()
    })
  }

  stop(): void {
    this.#stopped = true
    this.guests.show(undefined)
  }

  async #replace(load: () => LoadedParty): Promise<void> {
    const wasOpen = this.alwaysOpen || !!this.party?.state.evening.lan
    let loaded = load()
    // Stop listening on the LAN first, or reconnecting guests would join a private party.
    await this.lan.setOpen(this.alwaysOpen || loaded.state.evening.lan)
    if (this.#stopped) return
    let party: Party
    try {
      if (this.party?.state.id === loaded.state.id) {
        // The two share their files, and play may have gone on while the port was being opened.
        loaded = load()
        this.party.close()
      }
      loaded.state.evening.lan ||= this.alwaysOpen
      party = openParty(this.services, loaded)
    } catch (error) {
      if (this.party?.isClosed) this.guests.show(undefined)
      await this.lan.setOpen(wasOpen)
      throw error
    }
    party.subscribe({ onChange: ({ touched }) => touched === 'party' && this.#follow(party) })
    this.guests.show(party)
    this.onChange()
  }

  /** A party that has been closed from inside makes way for a new one. */
  #follow({ state }: Party): void {
    const { status, lan, unattended } = state.evening
    this.onChange()
    if (status !== 'closed' && status !== 'abandoned') return
    void this.#inTurn(async () => {
      if (this.party?.state.id !== state.id) return
      const next = newParty(newId(), this.services.clock.date(), gameOf(firstTable(state)), {
        lan,
        unattended,
      })
      await this.#replace(() => ({ state: next, games: new Map() }))
    }).catch((error: Error) => this.services.log(`No new party could be opened. ${error.message}`))
  }

  /** The owner may have two pages open, and the port can only do one thing at a time. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    const done = this.#busy.then(change)
    this.#busy = done.catch(() => {})
    return done
  }
}

/** A party that is opened again is no longer closed. One that ended comes back at its podium. */
function reopened(loaded: LoadedParty, unattended: boolean): LoadedParty {
  const { evening } = loaded.state
  evening.unattended ||= unattended
  if (evening.status === 'abandoned') evening.status = 'open'
  if (evening.status === 'closed') evening.status = 'ended'
  return loaded
}
