import { WebSocket } from 'ws'
import { EncryptedChannel } from '#engine/protocol/encrypted-channel'
import { hostIdentity } from '#engine/protocol/handshake'
import { ENCRYPTED_SUBPROTOCOL, keyAsSubprotocol, SUBPROTOCOL } from '#engine/protocol/version'
import { newSeed } from '#main/ids'
import { Link } from '#main/server/link'

/** A link to a host, encrypted as a page's is unless `plain`. Other options go to `ws`. */
export function dial({ port, key, address = `127.0.0.1:${port}`, query = '', plain, ...options }) {
  const protocols = [plain ? SUBPROTOCOL : ENCRYPTED_SUBPROTOCOL]
  if (key) protocols.push(keyAsSubprotocol(key))
  const socket = new WebSocket(`ws://${address}/ws${query}`, protocols, options)
  return new Link(socket, plain ? undefined : EncryptedChannel.asGuest)
}

export const newIdentity = () => hostIdentity(newSeed())

/** The host's end of a link, for a host that the test plays. It emits `open`. */
export const acceptLink = (socket, identity) =>
  new Link(socket, (events) => EncryptedChannel.asHost(identity, events))
