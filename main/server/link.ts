import { EventEmitter } from 'node:events'
import { WebSocket } from 'ws'
import { EncryptedChannel, type ChannelEvents } from '#engine/protocol/encrypted-channel'

export const POLICY_VIOLATION = 1008

interface LinkEvents {
  open: []
  message: [data: Buffer, isBinary: boolean]
  ping: []
  /** A frame did not decrypt, so the link is closing. */
  tampered: []
  close: [code: number, reason: Buffer]
}

/** A WebSocket as its users see it: whole messages, with the encryption underneath. */
export class Link extends EventEmitter<LinkEvents> {
  /** On a guest's end, once open: the key that the host has proven to hold. */
  hostKey: string | undefined
  readonly #channel: EncryptedChannel | undefined

  /** With no `encrypt` the link is plain, which is for scripts on the host's own machine. */
  constructor(
    readonly socket: WebSocket,
    encrypt?: (events: ChannelEvents) => EncryptedChannel,
  ) {
    super()
    const channel = encrypt?.({
      write: (frame) => socket.send(frame),
      opened: (hostKey) => {
        this.hostKey = hostKey
        this.emit('open')
      },
      heard: ({ data, isBinary }) => {
        this.emit('message', Buffer.from(data.buffer, data.byteOffset, data.length), isBinary)
      },
      failed: () => {
        this.emit('tampered')
        socket.close(POLICY_VIOLATION, 'A frame could not be decrypted')
        // A sender that ignores the close is not read any further.
        socket.once('message', () => socket.terminate())
      },
    })
    this.#channel = channel
    socket.on('message', (data: Buffer, isBinary) => {
      if (channel) channel.receive(isBinary ? data : '')
      else this.emit('message', data, isBinary)
    })
    socket.on('ping', () => this.emit('ping'))
    // ws closes a socket that sends a bad frame. With no listener it would end the process too.
    socket.on('error', () => {})
    socket.once('close', (code, reason) => {
      channel?.close()
      this.emit('close', code, reason)
    })
  }

  get isEncrypted(): boolean {
    return this.#channel !== undefined
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN && (this.#channel?.isOpen ?? true)
  }

  get bufferedAmount(): number {
    return this.socket.bufferedAmount
  }

  /** Does nothing unless the link is open. An encrypted frame is padded as for `padTo` bytes. */
  send(message: string | Uint8Array, padTo?: number): void {
    if (!this.isOpen) return
    if (this.#channel) this.#channel.send(message, padTo)
    else this.socket.send(message)
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason)
  }

  terminate(): void {
    this.socket.terminate()
  }
}
