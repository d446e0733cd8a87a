import type { HostMessage } from '#engine/protocol/host-messages'
import type { Farewell } from '#engine/protocol/words'
import { hashOf, newSecret } from '../ids'

/** A guest's connection, as far as the table cares. */
export interface Line {
  readonly address: string
  /** Came with the owner's key. */
  readonly owner: boolean
  /** Takes a message, or its JSON when many get the same. */
  send(message: HostMessage | string): void
  dismiss(reason: Farewell): void
}

/** Whoever holds a token, seated or not. */
export interface Guest {
  readonly id: number
  readonly tokenHash: string
  name: string | null
  /** Null while they are away. */
  line: Line | null
}

export type PresentGuest = Guest & { line: Line }

export function isPresent(guest: Guest | null | undefined): guest is PresentGuest {
  return !!guest?.line
}

/** Everyone whose token is good at this table, in the order in which they came. */
export class Guests {
  readonly #byHash = new Map<string, Guest>()
  #count = 0

  get all(): Guest[] {
    return [...this.#byHash.values()]
  }

  get present(): PresentGuest[] {
    return this.all.filter(isPresent)
  }

  withHash(tokenHash: string | null): Guest | undefined {
    return tokenHash === null ? undefined : this.#byHash.get(tokenHash)
  }

  /** Someone known only by the hash, as in a save. */
  expect(tokenHash: string, name: string | null): Guest {
    const guest = { id: ++this.#count, tokenHash, name, line: null }
    this.#byHash.set(tokenHash, guest)
    return guest
  }

  issue(): { guest: Guest; token: string } {
    const token = newSecret()
    return { guest: this.expect(hashOf(token), null), token }
  }

  /** Their token is dead from now on. */
  forget(guest: Guest): void {
    this.#byHash.delete(guest.tokenHash)
  }

  remove(guest: Guest): void {
    const { line } = guest
    guest.line = null
    this.forget(guest)
    line?.dismiss('removed')
  }
}
