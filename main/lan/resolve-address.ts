import type { OwnerAnswers, OwnerProblem } from '#engine/protocol/owner-messages'
import { PROTOCOL } from '#engine/protocol/version'
import { addressOf, readEndpoint } from './endpoint'
import { fetchHostInfo } from './host-info'
import { resolveLocal } from './mdns'

const RESOLVE_MS = 3000
const FETCH_MS = 5000

/**
 * Checks an address as it was typed, and answers with the `ip:port` for the relay to dial.
 * A `.local` name is looked up by multicast, if that is allowed.
 */
export async function reach(
  typed: string,
  { multicast = true } = {},
): Promise<OwnerAnswers['reach'] | OwnerProblem> {
  const endpoint = readEndpoint(typed)
  if (!endpoint) return { reason: 'badAddress' }
  if (endpoint.host.endsWith('.local')) {
    const ip = multicast ? await resolveLocal(endpoint.host, RESOLVE_MS) : undefined
    if (!ip) return { reason: 'unreachable', detail: 'ENOTFOUND' }
    endpoint.host = ip
  }
  const card = await fetchHostInfo(endpoint, FETCH_MS)
  if ('reason' in card) return card
  if (card.protocol !== PROTOCOL) return { reason: 'otherVersion', detail: card.version }
  return { address: addressOf(endpoint), card }
}
