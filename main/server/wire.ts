import { WebSocket } from 'ws'
import type { Limits } from '#engine/protocol/limits'
import type { Link } from './link'

/** Counted in pings and not by the clock, so that a host that wakes from sleep drops nobody. */
const PINGS_UNANSWERED = 4

/** Ends a socket whose other side has gone. A browser answers pings even in a throttled tab. */
export function dropWhenSilent(socket: WebSocket, { silenceMs }: Limits): void {
  let unanswered = 0
  const heard = (): void => void (unanswered = 0)
  const timer = setInterval(() => {
    if (++unanswered > PINGS_UNANSWERED) socket.terminate()
    else if (socket.readyState === WebSocket.OPEN) socket.ping()
  }, silenceMs / PINGS_UNANSWERED)
  socket.on('pong', heard).on('message', heard)
  socket.once('close', () => clearInterval(timer))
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
