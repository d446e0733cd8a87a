/** What a host puts up with. Each is an option of the host, so that a benchmark can raise it. */
export const LIMITS = {
  messageBytes: 16 * 1024,
  silenceMs: 10_000,
  messagesPerSecond: 20,
  messageBurst: 100,
  nameLength: 24,
  chatLength: 500,
  /** Kept in memory: this many public lines, and this many whispers for each guest. */
  chatLines: 200,
  tables: 8,
  /** Those who sit or wait for a seat. */
  people: 64,
  spectators: 64,
  /** A player who has been waited for this long may have a bot take the decision. */
  slowMs: 30_000,
  /** A host with no owner closes a party once all its players have been away this long. */
  abandonedMs: 3 * 60 * 60 * 1000,
  /** Reviews of finished games that may run or wait at once. */
  reviews: 48,
  importBytes: 20_000_000,
  /** Through a range extender, a whole party comes from one address. */
  socketsPerAddress: 80,
  handshakesPerMinute: 300,
  joinsPerMinute: 120,
  seatRequestsPerMinute: 64,
  /** A reader with this much unread is dropped. */
  backlogBytes: 4_000_000,
}

export type Limits = typeof LIMITS

/** The largest frame that the app takes from another host: a whole game's log fits many times. */
export const HOST_FRAME_BYTES = 4_000_000
