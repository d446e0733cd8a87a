import type { HostMessage } from '#engine/protocol/host-messages'
import type { CloseReason } from '#engine/protocol/words'
import type { Clock } from '../clock'

/** A guest's socket, as far as the party cares. */
export interface Connection {
  readonly address: string
  /** Came with the owner's key. */
  readonly owner: boolean
  /** Takes a message, or its JSON when many get the same. */
  send(message: HostMessage | string, padTo?: number): void
  dismiss(reason: CloseReason): void
}

/** A connection that has been let in. */
export interface Session {
  readonly connection: Connection
  readonly token: string
  readonly tokenHash: string
  /** Asked for `party` and `nudged` frames. */
  readonly followsParty: boolean
}

interface TokenHolder {
  tokenHash: string
}

/** Who is connected. It goes by token, so a person who moves to a new phone is found there. */
export class Presence {
  readonly #sessions = new Map<string, Session>()
  readonly #leftAt = new Map<string, number>()
  readonly #openedAt: number

  constructor(readonly clock: Clock) {
    this.#openedAt = clock.now()
  }

  get sessions(): Session[] {
    return [...this.#sessions.values()]
  }

  sessionOf(who: TokenHolder | undefined): Session | undefined {
    return who && this.#sessions.get(who.tokenHash)
  }

  has(who: TokenHolder | undefined): boolean {
    return !!this.sessionOf(who)
  }

  /** Whether they have been connected at any time since this host opened the party. */
  hasSeen(who: TokenHolder): boolean {
    return this.has(who) || this.#leftAt.has(who.tokenHash)
  }

  awayMs(who: TokenHolder): number {
    if (this.has(who)) return 0
    return this.clock.now() - (this.#leftAt.get(who.tokenHash) ?? this.#openedAt)
  }

  /** A token's newest connection wins. */
  attach(session: Session): void {
    const older = this.sessionOf(session)
    this.#sessions.set(session.tokenHash, session)
    older?.connection.dismiss('displaced')
  }

  /** False for an old session, which may end long after its token has come back on a new one. */
  detach(session: Session): boolean {
    if (this.sessionOf(session) !== session) return false
    this.#sessions.delete(session.tokenHash)
    this.#leftAt.set(session.tokenHash, this.clock.now())
    return true
  }

  forget({ tokenHash }: TokenHolder): void {
    this.#leftAt.delete(tokenHash)
  }
}
