import type { GuestMessage } from '#engine/protocol/guest-messages'
import type { HostMessage } from '#engine/protocol/host-messages'
import { afterPaint } from '../ui/after-paint'
import { tapTimeLeft } from '../ui/presses'
import { openConnection, type Connection, type ConnectionOptions } from './socket'

/** A line to a table that keeps out of a tap's way, since a step has the board redrawn. */
export function openTactfulLine(options: ConnectionOptions<HostMessage>): Connection<GuestMessage> {
  /** Other players' moves, while a finger is down. */
  const inbox: HostMessage[] = []
  /** A move whose tap has yet to be drawn. Its answer could otherwise come first. */
  const outbox: GuestMessage[] = []

  function readInbox(): void {
    for (let message = inbox.shift(); message; message = inbox.shift()) options.hear(message)
  }

  const line = openConnection<GuestMessage, HostMessage>({
    ...options,
    hear(message) {
      // It is for the line alone, and must not bring forward the moves that are waiting.
      if (message.type === 'pong') return
      inbox.push(message)
      const wait = message.type === 'step' && message.ack === undefined ? tapTimeLeft() : 0
      if (wait > 0) setTimeout(readInbox, wait)
      else readInbox()
    },
    drop() {
      // The guest sends its move again once it has rejoined.
      outbox.length = 0
      readInbox()
      options.drop()
    },
  })

  return {
    send(message) {
      if (message.type !== 'move' || tapTimeLeft() === 0) return line.send(message)
      outbox.push(message as GuestMessage)
      afterPaint(() => outbox.splice(0).forEach((move) => line.send(move)))
      return true
    },
    close() {
      inbox.length = 0
      line.close()
    },
  }
}
