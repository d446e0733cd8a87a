import type { HostSays } from '#engine/protocol/host-messages'
import { PROTOCOL } from '#engine/protocol/version'
import { version } from '../../package.json'
import { tabStorage } from './storage'

const RELOADED_FOR = 'backroom.reloadedFor'

/** Reloads a page that an older host served, once for each release. True if it is on its way out. */
export function reloadIfStale(greeting: HostSays<'greeting'>): boolean {
  if (greeting.protocol === PROTOCOL && greeting.version === version) return false
  const release = `${greeting.version}/${greeting.protocol}`
  if (tabStorage.getItem(RELOADED_FOR) === release) return false
  tabStorage.setItem(RELOADED_FOR, release)
  location.reload()
  return true
}
