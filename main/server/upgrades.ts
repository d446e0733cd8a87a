import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import type { Limits } from '#engine/protocol/limits'
import { keyAsSubprotocol, SUBPROTOCOL } from '#engine/protocol/version'
import { hashOf } from '../ids'
import { isLoopback } from './guard'
import { send, watchPulse } from './wire'

export interface Channels {
  table(socket: WebSocket, address: string, owner: boolean): void
  desk(socket: WebSocket): void
  relay(socket: WebSocket, address: string): void
}

/** Up to here an oversized message is refused in words. Past it the socket closes, unread. */
const READ_BEFORE_REFUSING = 4

/** Turns a request for `/ws` into a socket on one of the three channels. */
export function upgrades(
  key: string,
  limits: Limits,
  channels: Channels,
): (request: IncomingMessage, stream: Duplex, head: Buffer) => void {
  const keyHash = hashOf(keyAsSubprotocol(key))
  const serverFor = (bytes: number): WebSocketServer =>
    new WebSocketServer({
      noServer: true,
      path: '/ws',
      clientTracking: false,
      maxPayload: READ_BEFORE_REFUSING * bytes,
      handleProtocols: (offered) => offered.has(SUBPROTOCOL) && SUBPROTOCOL,
    })
  const forGuests = serverFor(limits.messageBytes)
  const forDesk = serverFor(limits.importBytes)

  return (request, stream, head) => {
    const address = request.socket.remoteAddress ?? ''
    const offered = request.headers['sec-websocket-protocol']?.split(',') ?? []
    const owner = isLoopback(address) && offered.some((each) => hashOf(each.trim()) === keyHash)
    const query = new URLSearchParams(request.url?.split('?')[1])
    const elsewhere = query.get('relay')
    const server = owner && query.has('desk') ? forDesk : forGuests

    server.handleUpgrade(request, stream, head, (socket) => {
      // ws closes a socket that sends a bad frame. With no listener it would end the process too.
      socket.on('error', () => {})
      watchPulse(socket, limits)
      if (!query.has('desk') && elsewhere === null) return channels.table(socket, address, owner)
      if (owner)
        return elsewhere === null ? channels.desk(socket) : channels.relay(socket, elsewhere)
      send(socket, { type: 'bye', reason: 'badKey' }, limits.backlogBytes)
      socket.close()
      socket.once('message', () => socket.terminate())
    })
  }
}
