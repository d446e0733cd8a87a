// The link's key exchange, in HPKE (RFC 9180). Its keys come from the system's generator: the one
// place where the engine is not deterministic.
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/ciphers/utils.js'
import { KDF_HKDF_SHA256, KEM_DHKEM_X25519_HKDF_SHA256 } from '@panva/hpke-noble'
import { AEAD_EXPORT_ONLY, CipherSuite, type KeyPair } from 'hpke'
import { FrameCipher } from './frame-cipher'
import { ENCRYPTED_SUBPROTOCOL } from './version'

const KEY_BYTES = 32
const suite = new CipherSuite(KEM_DHKEM_X25519_HKDF_SHA256, KDF_HKDF_SHA256, AEAD_EXPORT_ONLY)
const LABEL = utf8ToBytes(ENCRYPTED_SUBPROTOCOL)

/** A host's lasting key pair, by which guests know it again. */
export type HostIdentity = KeyPair

/** `secret` is 32 random bytes in hexadecimal. */
export function hostIdentity(secret: string): Promise<HostIdentity> {
  return suite.DeriveKeyPair(hexToBytes(secret))
}

/**
 * The host's half. It offers its lasting key and one made for this connection. The guest exports a
 * secret to the first, which only this host can learn, and uses it as the pre-shared key of an
 * export to the second. So the session is this host's alone, cannot be replayed, and stays closed
 * to someone who steals the lasting key later.
 */
export async function makeOffer(
  identity: HostIdentity,
): Promise<{ offer: Uint8Array; finish(answer: Uint8Array): Promise<FrameCipher> }> {
  const fresh = await suite.GenerateKeyPair()
  const offer = concatBytes(
    await suite.SerializePublicKey(identity.publicKey),
    await suite.SerializePublicKey(fresh.publicKey),
  )

  async function finish(answer: Uint8Array): Promise<FrameCipher> {
    const [toLasting, toFresh] = halves(answer)
    const psk = await suite.ReceiveExport(identity, toLasting, LABEL, KEY_BYTES, { info: offer })
    const mode = { info: offer, psk, pskId: toLasting }
    const [up, down] = halves(await suite.ReceiveExport(fresh, toFresh, LABEL, 2 * KEY_BYTES, mode))
    return new FrameCipher(down, up)
  }
  return { offer, finish }
}

/** The guest's half. `hostKey` is proven only once a frame from the host has opened. */
export async function answerOffer(
  offer: Uint8Array,
): Promise<{ answer: Uint8Array; hostKey: string; cipher: FrameCipher }> {
  const [lasting, fresh] = halves(offer)
  const lastingKey = await suite.DeserializePublicKey(lasting)
  const freshKey = await suite.DeserializePublicKey(fresh)
  const first = await suite.SendExport(lastingKey, LABEL, KEY_BYTES, { info: offer })
  const mode = { info: offer, psk: first.exportedSecret, pskId: first.encapsulatedSecret }
  const second = await suite.SendExport(freshKey, LABEL, 2 * KEY_BYTES, mode)
  const [up, down] = halves(second.exportedSecret)
  return {
    answer: concatBytes(first.encapsulatedSecret, second.encapsulatedSecret),
    hostKey: bytesToHex(lasting),
    cipher: new FrameCipher(up, down),
  }
}

function halves(bytes: Uint8Array): [Uint8Array, Uint8Array] {
  if (bytes.length !== 2 * KEY_BYTES) throw new Error('A handshake frame holds two keys')
  // Copies, since Node's `Buffer.slice` would share its memory.
  const copy = Uint8Array.from(bytes)
  return [copy.slice(0, KEY_BYTES), copy.slice(KEY_BYTES)]
}
