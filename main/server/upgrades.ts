import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer } from 'ws'
import { frameBytes } from '#engine/protocol/frame-cipher'
import type { HostIdentity } from '#engine/protocol/handshake'
import type { HostCard, HostMessage } from '#engine/protocol/host-messages'
import type { Limits } from '#engine/protocol/limits'
import { ENCRYPTED_SUBPROTOCOL, keyAsSubprotocol, PROTOCOL } from '#engine/protocol/version'
import { SUBPROTOCOL } from '#engine/protocol/version'
import { version } from '../../package.json'
import { hashOf } from '../ids'
import { isLoopback } from './guard'
import { Handshakes } from './handshakes'
import { Link, POLICY_VIOLATION } from './link'
import { dropWhenSilent } from './wire'

export interface Channels {
  table(link: Link, address: string, owner: boolean): void
  owner(link: Link): void
  relay(link: Link, address: string): void
  card(): HostCard
}

/** Up to here an oversized message is refused in words. Past it the socket closes, unread. */
const READ_BEFORE_REFUSING = 4
const MUST_ENCRYPT = `From the network, use the subprotocol ${ENCRYPTED_SUBPROTOCOL}: see docs/protocol.md`

/** The greeting comes first because on seeing it a page of protocol 1 reloads, or names the versions. */
const PLAIN_REFUSAL: HostMessage[] = [
  { type: 'greeting', protocol: PROTOCOL, version, table: null },
  { type: 'bye', reason: 'notEncrypted' },
]

/** Turns a request for `/ws` into a link on one of the channels. */
export function upgrades(
  { key, identity }: { key: string; identity: HostIdentity },
  limits: Limits,
  channels: Channels,
): (request: IncomingMessage, stream: Duplex, head: Buffer) => void {
  const keyHash = hashOf(keyAsSubprotocol(key))
  const handshakes = new Handshakes(identity, limits)
  const forGuests = socketServer(limits.messageBytes)
  const forOwner = socketServer(limits.importBytes)

  return (request, stream, head) => {
    const address = request.socket.remoteAddress ?? ''
    const offered = request.headers['sec-websocket-protocol']?.split(',') ?? []
    const owner = isLoopback(address) && offered.some((each) => hashOf(each.trim()) === keyHash)
    const query = new URLSearchParams(request.url?.split('?')[1])
    const elsewhere = query.get('relay')

    function route(link: Link): void {
      if (query.has('info')) sendAndClose(link, [channels.card()])
      else if (!query.has('desk') && elsewhere === null) channels.table(link, address, owner)
      else if (!owner) sendAndClose(link, [{ type: 'bye', reason: 'badKey' }])
      else if (elsewhere === null) channels.owner(link)
      else channels.relay(link, elsewhere)
    }

    const server = owner && query.has('desk') ? forOwner : forGuests
    server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => {})
      dropWhenSilent(socket, limits)
      if (socket.protocol === ENCRYPTED_SUBPROTOCOL)
        handshakes.accept(socket, address, owner, route)
      else if (isLoopback(address)) route(new Link(socket))
      else sendAndClose(new Link(socket), PLAIN_REFUSAL, POLICY_VIOLATION, MUST_ENCRYPT)
    })
  }
}

function socketServer(messageBytes: number): WebSocketServer {
  return new WebSocketServer({
    noServer: true,
    path: '/ws',
    clientTracking: false,
    maxPayload: frameBytes(READ_BEFORE_REFUSING * messageBytes - 1),
    handleProtocols: (offered) =>
      [ENCRYPTED_SUBPROTOCOL, SUBPROTOCOL].find((protocol) => offered.has(protocol)) ?? false,
  })
}

function sendAndClose(link: Link, messages: object[], code?: number, reason?: string): void {
  for (const message of messages) link.send(JSON.stringify(message))
  link.close(code, reason)
  link.once('message', () => link.terminate())
}
