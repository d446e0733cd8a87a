import ReconnectingWebSocket from 'partysocket/ws'
import { keyAsSubprotocol, SUBPROTOCOL } from '#engine/protocol/version'

const PING_EVERY_MS = 4000
const ANSWER_WITHIN_MS = 6000
/** A phone that wakes often holds a socket that looks open and is dead. */
const ANSWER_ON_WAKING_MS = 1000
/** Waking cannot cut a pause or a knock short, so each must leave time to be back within 2 s. */
const LONGEST_PAUSE_MS = 1000
const KNOCK_MS = 1500
const TRIES_BEFORE_KNOCKING = 3

export interface ConnectionOptions<Heard> {
  /** What follows `/ws`. */
  query: string
  key: string | null
  /** Whether to ping, and to dial again when nothing comes back. */
  pings: boolean
  hear(message: Heard): void
  drop(): void
}

export interface Connection<Said> {
  /** False if the line is down. Nothing is queued, or it would arrive ahead of the token. */
  send(message: Said | Blob): boolean
  close(): void
}

/** A socket to the host that served this page, which dials again until it is closed. */
export function openConnection<Said, Heard>(options: ConnectionOptions<Heard>): Connection<Said> {
  const socket = new ReconnectingWebSocket(
    addressOnceUp,
    options.key ? [SUBPROTOCOL, keyAsSubprotocol(options.key)] : [SUBPROTOCOL],
    { maxEnqueuedMessages: 0, minReconnectionDelay: 250, maxReconnectionDelay: LONGEST_PAUSE_MS },
  )
  let timer: ReturnType<typeof setTimeout> | undefined
  let asked = false

  // Once many sockets have failed, a browser holds each new one back for seconds. It does not
  // count requests, so these wait out a long absence.
  async function addressOnceUp(): Promise<string> {
    if (socket.retryCount >= TRIES_BEFORE_KNOCKING) {
      await fetch('/table.json', { method: 'HEAD', signal: AbortSignal.timeout(KNOCK_MS) })
    }
    return `ws://${location.host}/ws${options.query}`
  }

  function after(delay: number, then: () => void): void {
    clearTimeout(timer)
    timer = setTimeout(then, delay)
  }

  function ping(within: number): void {
    asked = true
    socket.send('{"type":"ping"}')
    after(within, () => socket.reconnect())
  }

  // Set from the answer and not by an interval, which a background tab would slow to one a minute.
  function pingLater(): void {
    asked = false
    if (options.pings) after(PING_EVERY_MS, () => ping(ANSWER_WITHIN_MS))
  }

  function wake(): void {
    if (document.hidden) return
    if (socket.readyState !== socket.OPEN) socket.reconnect()
    else if (options.pings) ping(ANSWER_ON_WAKING_MS)
  }

  socket.onopen = pingLater
  socket.onmessage = ({ data }) => {
    if (asked) pingLater()
    options.hear(JSON.parse(data as string) as Heard)
  }
  socket.onclose = () => {
    clearTimeout(timer)
    options.drop()
  }
  document.addEventListener('visibilitychange', wake)
  window.addEventListener('online', wake)

  return {
    send: (message) =>
      socket.readyState === socket.OPEN &&
      socket.send(message instanceof Blob ? message : JSON.stringify(message)),
    close() {
      document.removeEventListener('visibilitychange', wake)
      window.removeEventListener('online', wake)
      clearTimeout(timer)
      socket.onclose = socket.onmessage = null
      socket.close()
    },
  }
}
