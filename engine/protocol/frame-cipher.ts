import { chacha20poly1305 } from '@noble/ciphers/chacha.js'
import { utf8ToBytes } from '@noble/ciphers/utils.js'

const TAG_BYTES = 16
const NONCE_BYTES = 12
/** More than any move takes, so all moves look alike. */
const SMALLEST_BYTES = 1024
const LARGEST_STEP_BYTES = 65_536
const TEXT = 1
const BINARY = 2

export interface Plaintext {
  data: Uint8Array
  isBinary: boolean
}

/** What a message of this many bytes takes on the wire: a power of two, or a multiple of 64 KiB. */
export function frameBytes(messageBytes: number): number {
  let padded = SMALLEST_BYTES
  while (padded <= messageBytes) padded += Math.min(padded, LARGEST_STEP_BYTES)
  return padded + TAG_BYTES
}

/**
 * One connection's frames, as in TLS 1.3: the message, a byte for its kind and zeros, under
 * ChaCha20-Poly1305. Each direction has its own key and counts its frames for the nonce, so a frame
 * that is altered, repeated, dropped or out of order does not open.
 */
export class FrameCipher {
  readonly #sendKey: Uint8Array
  readonly #receiveKey: Uint8Array
  #sent = 0n
  #received = 0n

  constructor(sendKey: Uint8Array, receiveKey: Uint8Array) {
    this.#sendKey = sendKey
    this.#receiveKey = receiveKey
  }

  /** The frame is as long as that of a message of `padTo` bytes, unless this one needs more. */
  seal(message: string | Uint8Array, padTo = 0): Uint8Array<ArrayBuffer> {
    const isText = typeof message === 'string'
    const data = isText ? utf8ToBytes(message) : message
    const frame = new Uint8Array(frameBytes(Math.max(data.length, padTo)))
    frame.set(data)
    frame[data.length] = isText ? TEXT : BINARY
    const padded = frame.subarray(0, -TAG_BYTES)
    chacha20poly1305(this.#sendKey, nonce(this.#sent++)).encrypt(padded, frame)
    return frame
  }

  /** Throws unless this is the very next frame that the other end sealed. */
  open(frame: Uint8Array): Plaintext {
    const padded = chacha20poly1305(this.#receiveKey, nonce(this.#received++)).decrypt(frame)
    let end = padded.length - 1
    while (padded[end] === 0) end--
    if (padded[end] !== TEXT && padded[end] !== BINARY) throw new Error('No such kind of message')
    return { data: padded.subarray(0, end), isBinary: padded[end] === BINARY }
  }
}

function nonce(count: bigint): Uint8Array {
  const bytes = new Uint8Array(NONCE_BYTES)
  new DataView(bytes.buffer).setBigUint64(NONCE_BYTES - 8, count)
  return bytes
}
