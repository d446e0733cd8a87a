import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http'
import { connect, type AddressInfo, type Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import type { Limits } from '#engine/protocol/limits'
import { codeOf, Problem, type Log } from '../problem'
import { isLoopback, isOurs } from './guard'
import { refuse } from './pages'
import { PendingConnections } from './pending-connections'

export const LOOPBACK = '127.0.0.1'
const EVERYWHERE = '0.0.0.0'
const FOREIGN = 'Backroom answers only to its own address, and only to its own page.'
const NEXT_PORTS = 9
const PROBE_MS = 200
/** A browser opens about six connections for each page that it loads. */
const CONNECTIONS_A_PAGE = 6

export interface Handlers {
  localName: string
  request: RequestListener
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void
}

/** The host's one port: on loopback alone, or on every network. */
export class Listener {
  port = 0
  isOpen = false
  /** The other devices that have got through to this one. */
  readonly visitors = new Set<string>()
  readonly #server: Server
  readonly #sockets = new Set<Socket>()

  constructor(handlers: Handlers, limits: Limits, log: Log) {
    const timeout = limits.silenceMs
    const plain = new PendingConnections<Duplex>(
      CONNECTIONS_A_PAGE * limits.socketsPerAddress,
      (oldest) => {
        oldest.destroy()
      },
    )
    this.#server = createServer({
      headersTimeout: timeout,
      requestTimeout: timeout,
      connectionsCheckingInterval: timeout / 10,
    })
      .setTimeout(timeout)
      .on('connection', (socket) => {
        const address = socket.remoteAddress ?? ''
        if (!isLoopback(address)) this.visitors.add(address)
        this.#sockets.add(socket)
        plain.join(socket, address)
        socket.once('close', () => {
          this.#sockets.delete(socket)
          plain.leave(socket)
        })
      })
      .on('request', (request, response) => {
        if (isOurs(request.headers, handlers.localName)) handlers.request(request, response)
        else refuse(response, 403, FOREIGN)
      })
      .on('upgrade', (request, stream, head) => {
        plain.leave(stream)
        if (isOurs(request.headers, handlers.localName)) {
          return handlers.upgrade(request, stream, head)
        }
        stream.on('error', () => {})
        stream.end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${FOREIGN}`, () => {
          stream.destroy()
        })
      })
      // Running out of descriptors fails one `accept`, and the server goes on.
      .on(
        'error',
        (error) => this.#server.listening && log(`A connection failed: ${error.message}`),
      )
  }

  /** Takes exactly this port, or any free one for 0. */
  async listen(port: number, open: boolean): Promise<void> {
    // Only Linux refuses a port on loopback that another program has on every network, or the
    // other way round. Elsewhere the two would share it, and get each other's visitors.
    const mayShare = port !== 0 && process.platform !== 'linux'
    if (mayShare && (await answers(port))) throw cannotListen(port, 'EADDRINUSE')
    await this.#bind(port, open)
  }

  async #bind(port: number, open: boolean): Promise<void> {
    try {
      await once(this.#server.listen(port, open ? EVERYWHERE : LOOPBACK), 'listening')
    } catch (error) {
      throw cannotListen(port, codeOf(error))
    }
    this.port = (this.#server.address() as AddressInfo).port
    this.isOpen = open
  }

  /** Takes this port, or else the nearest that is neither taken nor reserved. */
  async listenNear(usual: number, open: boolean): Promise<void> {
    for (let port = usual; port <= usual + NEXT_PORTS; port++) {
      try {
        return await this.listen(port, open)
      } catch {
        continue
      }
    }
    await this.listen(0, open)
  }

  /** Changes who can reach the port. The owner's sockets live through it. */
  async setOpen(open: boolean): Promise<void> {
    if (open === this.isOpen) return
    this.#server.close()
    try {
      await this.#bind(this.port, open)
    } catch (error) {
      await this.#bind(this.port, this.isOpen)
      throw error
    }
    if (open) return
    for (const socket of this.#sockets) if (!isLoopback(socket.remoteAddress)) socket.destroy()
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve))
    for (const socket of this.#sockets) socket.destroy()
    await closed
  }
}

function cannotListen(port: number, code: string | undefined): Problem {
  const why = code === 'EADDRINUSE' ? 'is taken' : `cannot be used (${code})`
  return new Problem('cannotListen', `Port ${port} ${why}.`, code)
}

async function answers(port: number): Promise<boolean> {
  const socket = connect({ host: LOOPBACK, port, signal: AbortSignal.timeout(PROBE_MS) })
  const answered = await once(socket, 'connect').then(Boolean, () => false)
  socket.destroy()
  return answered
}
