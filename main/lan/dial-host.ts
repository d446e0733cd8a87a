import { WebSocket } from 'ws'
import { EncryptedChannel } from '#engine/protocol/encrypted-channel'
import { frameBytes } from '#engine/protocol/frame-cipher'
import { ENCRYPTED_SUBPROTOCOL } from '#engine/protocol/version'
import { Link } from '../server/link'
import { addressOf, type Endpoint } from './endpoint'

/** An encrypted link to another host, which takes no frame larger than one for `messageBytes`. */
export function dialHost(endpoint: Endpoint, query: string, messageBytes: number): Link {
  const socket = new WebSocket(`ws://${addressOf(endpoint)}/ws${query}`, ENCRYPTED_SUBPROTOCOL, {
    maxPayload: frameBytes(messageBytes),
    perMessageDeflate: false,
    // One frame in each turn of the event loop, so that a flood cannot freeze the app.
    allowSynchronousEvents: false,
  })
  return new Link(socket, EncryptedChannel.asGuest)
}
