/** Rises whenever a page of one release could not sit at a table of another. */
export const PROTOCOL = 2

/** The same messages without encryption, which only the host's own machine may speak. */
export const PLAIN_PROTOCOL = 1

export const DEFAULT_PORT = 4747

/** The WebSocket subprotocols. The owner's page offers its key as a second one. */
export const ENCRYPTED_SUBPROTOCOL = 'backroom.hpke'
export const SUBPROTOCOL = 'backroom'

export function keyAsSubprotocol(key: string): string {
  return `key.${key}`
}
