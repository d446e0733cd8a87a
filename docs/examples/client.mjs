// Joins a table over the encrypted link, says hello, and prints the chat.
//   npm install ws hpke @panva/hpke-noble @noble/ciphers
//   node client.mjs 192.168.1.20:4747
import { on } from 'node:events'
import { chacha20poly1305 } from '@noble/ciphers/chacha.js'
import { KDF_HKDF_SHA256, KEM_DHKEM_X25519_HKDF_SHA256 } from '@panva/hpke-noble'
import { AEAD_EXPORT_ONLY, CipherSuite } from 'hpke'
import { WebSocket } from 'ws'

const socket = new WebSocket(`ws://${process.argv[2]}/ws`, 'backroom.hpke')
const frames = on(socket, 'message')

const suite = new CipherSuite(KEM_DHKEM_X25519_HKDF_SHA256, KDF_HKDF_SHA256, AEAD_EXPORT_ONLY)
const label = Buffer.from('backroom.hpke')
const info = new Uint8Array((await frames.next()).value[0])
const lasting = await suite.DeserializePublicKey(info.slice(0, 32))
const fresh = await suite.DeserializePublicKey(info.slice(32))
const first = await suite.SendExport(lasting, label, 32, { info })
const psk = { psk: first.exportedSecret, pskId: first.encapsulatedSecret }
const second = await suite.SendExport(fresh, label, 64, { info, ...psk })
socket.send(Buffer.concat([first.encapsulatedSecret, second.encapsulatedSecret]))

function direction(key, count = 0n) {
  return () => {
    const nonce = Buffer.alloc(12)
    nonce.writeBigUInt64BE(count++, 4)
    return chacha20poly1305(key, nonce)
  }
}
const up = direction(second.exportedSecret.slice(0, 32))
const down = direction(second.exportedSecret.slice(32))

function send(message) {
  const text = Buffer.from(JSON.stringify(message) + '\x01')
  socket.send(up().encrypt(Buffer.concat([text], Math.max(1024, text.length))))
}

for await (const [frame] of frames) {
  const padded = Buffer.from(down().decrypt(frame))
  const message = JSON.parse(padded.subarray(0, padded.lastIndexOf(1)))
  if (message.type === 'greeting' && message.table) send({ type: 'hello', table: message.table })
  if (message.type === 'welcome') send({ type: 'say', text: 'Hello from a script' })
  if (message.type === 'chat') console.log(message.line.words)
}
