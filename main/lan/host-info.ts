import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { isDeepStrictEqual } from 'node:util'
import type { OwnerProblem } from '#engine/protocol/owner-messages'
import { hostCard, type HostCard } from '#engine/protocol/host-messages'
import { tidy } from '#engine/protocol/text'
import { PROTOCOL } from '#engine/protocol/version'
import { dialHost } from './dial-host'
import { isLocal, type Endpoint } from './endpoint'

const CARD_BYTES = 8192

/** All that a card of another release is sure to share with ours. */
const anyCard = hostCard.pick({ protocol: true, version: true })

/**
 * Asks a host for its card, and follows no redirect. The table's name takes a handshake, so that of
 * a `known` card is kept for as long as nothing else on it has changed.
 */
export async function fetchHostInfo(
  endpoint: Endpoint,
  waitMs: number,
  known?: HostCard,
): Promise<HostCard | OwnerProblem> {
  if (!isLocal(endpoint.host)) return { reason: 'notLocal' }
  const signal = AbortSignal.timeout(waitMs)
  try {
    // Not `fetch`, which refuses some ports and can be sent through a proxy.
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      get({ ...endpoint, path: '/table.json', agent: false, signal }, resolve).on('error', reject)
    })
    const card = readCard(JSON.parse(await bodyOf(response)))
    if ('reason' in card || card.protocol !== PROTOCOL || card.table?.name !== null) return card
    const named = { ...card, table: { ...card.table, name: known?.table?.name ?? null } }
    return isDeepStrictEqual(named, known) ? named : await withName(endpoint, card, signal)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (signal.aborted) return { reason: 'unreachable', detail: 'ETIMEDOUT' }
    if (code === undefined || code.startsWith('HPE_')) return { reason: 'notBackroom' }
    return { reason: 'unreachable', detail: code }
  }
}

/** The card as it comes over an encrypted link. A table can be joined without its name, too. */
async function withName(
  endpoint: Endpoint,
  card: HostCard,
  signal: AbortSignal,
): Promise<HostCard> {
  const link = dialHost(endpoint, '?info', CARD_BYTES)
  try {
    const [data] = await Promise.race([once(link, 'message', { signal }), once(link, 'close')])
    const whole = readCard(JSON.parse(String(data)))
    return 'reason' in whole ? card : whole
  } catch {
    return card
  } finally {
    link.terminate()
  }
}

async function bodyOf(response: IncomingMessage): Promise<string> {
  let body = ''
  for await (const chunk of response.setEncoding('utf8')) {
    body += chunk
    if (body.length > CARD_BYTES) throw new Error('Too long for a card')
  }
  return response.statusCode === 200 ? body : ''
}

function readCard(json: unknown): HostCard | OwnerProblem {
  const card = hostCard.safeParse(json).data
  if (card?.table?.name) card.table.name = tidy(card.table.name) || null
  if (card) return card
  const { protocol, version } = anyCard.parse(json)
  return protocol === PROTOCOL
    ? { reason: 'notBackroom' }
    : { reason: 'otherVersion', detail: version }
}
