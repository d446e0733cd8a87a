import assert from 'node:assert/strict'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

/** The kernel hands dumpcap its packets in batches, at least once a second. */
const BATCH_MS = 1200
const ETHERNET_BYTES = 14
const TCP = 6

/** Records every packet on a device's interface, as someone with the Wi-Fi's password could. */
export async function startCapture(device, name = 'wlan0') {
  // Unlike tcpdump, it also runs in a user namespace.
  const dumpcap = device.spawn('dumpcap', '-q', '-i', name, '-P', '-B', '64', '-w', '-')
  const chunks = []
  let report = ''
  dumpcap.stdout.on('data', (chunk) => chunks.push(chunk))
  dumpcap.stderr.on('data', (text) => (report += text))
  const closed = once(dumpcap, 'close')
  while (!report.includes('File: -')) {
    await Promise.race([once(dumpcap.stderr, 'data'), closed])
    assert.equal(dumpcap.exitCode, null, report)
  }

  return async function stop() {
    await sleep(BATCH_MS)
    dumpcap.kill()
    await closed
    assert.match(report, /received\/dropped .*: \d+\/0 /)
    return new Capture(Buffer.concat(chunks))
  }
}

class Capture {
  constructor(pcap) {
    const streams = tcpStreams(pcap)
    /** The payloads of all WebSocket frames, with a client's masking taken off. */
    this.frames = streams.flatMap(webSocketPayloads)
    this.everything = Buffer.concat([pcap, ...streams, ...this.frames])
    this.requested = streams.flatMap((stream) =>
      [...stream.toString('latin1').matchAll(/^GET (\S+) HTTP/gm)].map(([, path]) => path),
    )
  }

  /** Those of the texts that can be read in any packet, stream or frame. */
  shows(texts) {
    return texts.filter((text) => this.everything.includes(text))
  }
}

function* packets(pcap) {
  for (let at = 24; at < pcap.length; at += 16 + pcap.readUInt32LE(at + 8)) {
    yield pcap.subarray(at + 16, at + 16 + pcap.readUInt32LE(at + 8))
  }
}

/** Each direction of each connection that began during the capture, put in order. */
function tcpStreams(pcap) {
  const streams = []
  const open = new Map()
  for (const packet of packets(pcap)) {
    const ip = packet.subarray(ETHERNET_BYTES)
    if (packet.readUInt16BE(12) !== 0x0800 || ip[9] !== TCP) continue
    const tcp = ip.subarray(4 * (ip[0] & 15), ip.readUInt16BE(2))
    const ends = ip.toString('hex', 12, 20) + tcp.toString('hex', 0, 4)
    const sequence = tcp.readUInt32BE(4)
    const isSyn = tcp[13] & 2
    if (isSyn) streams.push(open.set(ends, { first: sequence + 1, parts: [] }).get(ends))
    const stream = open.get(ends)
    const data = tcp.subarray(4 * (tcp[12] >> 4))
    if (stream && data.length > 0) stream.parts.push({ at: (sequence - stream.first) >>> 0, data })
  }
  return streams.map(({ parts }) => {
    const length = parts.reduce((end, { at, data }) => Math.max(end, at + data.length), 0)
    const bytes = Buffer.alloc(length)
    for (const { at, data } of parts) data.copy(bytes, at)
    return bytes
  })
}

function webSocketPayloads(stream) {
  const headEnd = stream.indexOf('\r\n\r\n')
  if (!/^upgrade: websocket/im.test(stream.toString('latin1', 0, headEnd))) return []
  const payloads = []
  for (let at = headEnd + 4; at + 2 <= stream.length;) {
    const isMasked = stream[at + 1] >> 7
    const short = stream[at + 1] & 127
    const lengthBytes = { 126: 2, 127: 8 }[short] ?? 0
    const mask = stream.subarray(at + 2 + lengthBytes)
    const length = lengthBytes ? stream.readUInt16BE(at + lengthBytes) : short
    const high = lengthBytes === 8 ? stream.readUInt16BE(at + 6) << 16 : 0
    const start = at + 2 + lengthBytes + 4 * isMasked
    at = start + high + length
    const payload = stream.subarray(start, at)
    payloads.push(isMasked ? payload.map((byte, index) => byte ^ mask[index % 4]) : payload)
  }
  return payloads
}
