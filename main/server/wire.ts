import { WebSocket } from 'ws'
import type { Limits } from '#engine/protocol/limits'
import type { Link } from './link'

/** Counted in beats and not by the clock, so that a host that has slept blames nobody for it. */
const BEATS_OF_SILENCE = 4

/** Ends a socket whose other side has gone. A browser answers pings even in a throttled tab. */
export function dropWhenSilent(socket: WebSocket, { silenceMs }: Limits): void {
  let silentBeats = 0
  const heard = (): void => void (silentBeats = 0)
  const pulse = setInterval(() => {
    if (++silentBeats > BEATS_OF_SILENCE) socket.terminate()
    else if (socket.readyState === WebSocket.OPEN) socket.ping()
  }, silenceMs / BEATS_OF_SILENCE)
  socket.on('pong', heard).on('message', heard)
  socket.once('close', () => clearInterval(pulse))
}

/** Never waits. A reader that has stalled is dropped, and gets everything anew when it is back. */
export function send(
  link: Link,
  message: object | string,
  backlogBytes: number,
  padTo?: number,
): void {
  if (link.bufferedAmount > backlogBytes) return link.terminate()
  link.send(typeof message === 'string' ? message : JSON.stringify(message), padTo)
}

/** Undefined for anything but JSON, which no schema accepts. */
export function readJson(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString())
  } catch {
    return undefined
  }
}
