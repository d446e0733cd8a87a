/** Rises whenever a page of one release could not sit at a table of another. */
export const PROTOCOL = 1

export const DEFAULT_PORT = 4747

/** The WebSocket subprotocol. The owner's page offers its key as a second one. */
export const SUBPROTOCOL = 'backroom'

export function keyAsSubprotocol(key: string): string {
  return `key.${key}`
}
