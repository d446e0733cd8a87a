import ReconnectingWebSocket from 'partysocket/ws'
import { EncryptedChannel } from '#engine/protocol/encrypted-channel'
import type { HostSays } from '#engine/protocol/host-messages'
import { ENCRYPTED_SUBPROTOCOL, keyAsSubprotocol } from '#engine/protocol/version'

const PING_EVERY_MS = 4000
const ANSWER_WITHIN_MS = 6000
/** A phone that wakes often holds a socket that looks open and is dead. */
const ANSWER_ON_WAKING_MS = 1000
const SHORTEST_PAUSE_MS = 250
/** Waking cannot cut a pause or a probe short, so each must leave time to be back within 2 s. */
const LONGEST_PAUSE_MS = 1000
const PROBE_MS = 1500
const TRIES_BEFORE_PROBING = 3

const OTHER_HOST: HostSays<'bye'> = { type: 'bye', reason: 'otherHost' }
const decoder = new TextDecoder()

/** The key of the host that served this page. Whoever takes its address later gets no token. */
let pinnedKey: string | undefined

export interface ConnectionOptions<Heard> {
  /** What follows `/ws`. */
  query: string
  key: string | null
  /** Whether to ping, and to dial again when nothing comes back. */
  pings: boolean
  onMessage(message: Heard): void
  onDrop(): void
}

export interface Connection<Said> {
  /** False if the link is down. Nothing is queued, or it would arrive ahead of the token. */
  send(message: Said | Blob): boolean
  close(): void
}

/** An encrypted link to the host that served this page, which dials again until it is closed. */
export function openConnection<Said, Heard>(options: ConnectionOptions<Heard>): Connection<Said> {
  const socket = new ReconnectingWebSocket(
    addressOnceUp,
    [ENCRYPTED_SUBPROTOCOL, ...(options.key ? [keyAsSubprotocol(options.key)] : [])],
    {
      maxEnqueuedMessages: 0,
      minReconnectionDelay: SHORTEST_PAUSE_MS,
      maxReconnectionDelay: LONGEST_PAUSE_MS,
    },
  )
  let channel: EncryptedChannel | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let asked = false

  // Once many sockets have failed, a browser holds each new one back for seconds. It does not
  // count requests, so these wait out a long absence.
  async function addressOnceUp(): Promise<string> {
    if (socket.retryCount >= TRIES_BEFORE_PROBING) {
      await fetch('/table.json', { method: 'HEAD', signal: AbortSignal.timeout(PROBE_MS) })
    }
    return `ws://${location.host}/ws${options.query}`
  }

  function after(delay: number, then: () => void): void {
    clearTimeout(timer)
    timer = setTimeout(then, delay)
  }

  function expectAnswer(within: number): void {
    asked = true
    after(within, () => socket.reconnect())
  }

  function ping(within: number): void {
    channel?.send('{"type":"ping"}')
    expectAnswer(within)
  }

  // Set from the answer and not by an interval, which a background tab would slow to one a minute.
  function pingLater(): void {
    asked = false
    clearTimeout(timer)
    if (options.pings) after(PING_EVERY_MS, () => ping(ANSWER_WITHIN_MS))
  }

  function wake(): void {
    if (document.hidden) return
    if (!channel?.isOpen) socket.reconnect()
    else if (options.pings) ping(ANSWER_ON_WAKING_MS)
  }

  function checkHost(hostKey: string | undefined): void {
    pinnedKey ??= hostKey
    if (hostKey === pinnedKey) return
    close()
    options.onMessage(OTHER_HOST as Heard)
  }

  function close(): void {
    document.removeEventListener('visibilitychange', wake)
    window.removeEventListener('online', wake)
    clearTimeout(timer)
    channel?.close()
    socket.onclose = socket.onmessage = null
    socket.close()
  }

  async function sendFile(file: Blob, on: EncryptedChannel): Promise<void> {
    // A file that can no longer be read is sent as an empty one, which the host refuses in words.
    on.send(new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))))
  }

  socket.binaryType = 'arraybuffer'
  socket.onopen = () => {
    expectAnswer(ANSWER_WITHIN_MS)
    channel = EncryptedChannel.asGuest({
      write: (frame) => socket.send(frame),
      opened: checkHost,
      heard({ data }) {
        if (asked) pingLater()
        options.onMessage(JSON.parse(decoder.decode(data)) as Heard)
      },
      failed() {
        options.onDrop()
        after(SHORTEST_PAUSE_MS, () => socket.reconnect())
      },
    })
  }
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
    channel?.receive(typeof data === 'string' ? data : new Uint8Array(data))
  }
  socket.onclose = () => {
    clearTimeout(timer)
    channel?.close()
    options.onDrop()
  }
  document.addEventListener('visibilitychange', wake)
  window.addEventListener('online', wake)

  return {
    send(message) {
      if (!channel?.isOpen || socket.readyState !== socket.OPEN) return false
      if (message instanceof Blob) void sendFile(message, channel)
      else channel.send(JSON.stringify(message))
      return true
    },
    close,
  }
}
