import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { WebSocket } from 'ws'
import { ENCRYPTED_SUBPROTOCOL } from '#engine/protocol/version'

const FLOODERS = 20

/**
 * Keeps handshakes going with this test's host from twenty loopback addresses, until `stop` or the
 * deadline. Random bytes pass for an answer, and cost the host as much as a real one.
 */
export function floodWithHandshakes(port, deadline) {
  let done = 0
  let stopped = false
  async function flood(localAddress) {
    while (!stopped && performance.now() < deadline) {
      const url = `ws://127.0.0.1:${port}/ws`
      const socket = new WebSocket(url, ENCRYPTED_SUBPROTOCOL, { localAddress })
      await once(socket, 'message')
      socket.send(randomBytes(64))
      await once(socket, 'message')
      socket.terminate()
      done++
    }
  }
  const floods = Array.from({ length: FLOODERS }, (_, n) => flood(`127.0.0.${100 + n}`))
  return async function stop() {
    stopped = true
    await Promise.all(floods)
    return done
  }
}
