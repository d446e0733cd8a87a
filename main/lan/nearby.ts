import type Bonjour from 'bonjour-service'
import type { NearbyTable } from '#engine/protocol/owner-messages'
import { hostNamed } from './advert'
import { onEveryNetwork, ROUND_MS, SERVICE, type Stoppable } from './mdns'
import { DiscoveredHost } from './discovered-host'

/** Anyone on the network can advertise, so the list is bounded. */
const MOST_HOSTS = 64

interface Browsing {
  /** This host's id, so that it does not list itself. */
  host: string
  onChange(tables: NearbyTable[]): void
}

/** Keeps a list of the tables that are advertised on any of this machine's networks. */
export function browse({ host, onChange }: Browsing): Stoppable {
  const hosts = new Map<string, DiscoveredHost>()
  const browsers = new Map<Bonjour, Bonjour.Browser>()
  let listed = '[]'

  function list(): void {
    const tables = [...hosts.values()].flatMap(({ table }) => table ?? [])
    if (JSON.stringify(tables) === listed) return
    listed = JSON.stringify(tables)
    onChange(tables)
  }

  function hear({ name, referer, port }: Bonjour.Service): void {
    const id = hostNamed(name)
    if (!id || id === host || !referer) return
    if (!hosts.has(id) && hosts.size < MOST_HOSTS) {
      hosts.set(id, new DiscoveredHost(id, list))
    }
    // An advert lists all of its host's addresses. The sender's is the one that reaches us.
    hosts.get(id)?.heardAt({ host: referer.address, port })
  }

  /** A browser asks once, and remembers every name for ever, so each round has a new one. */
  function ask(bonjour: Bonjour): void {
    browsers.get(bonjour)?.stop()
    const browser = bonjour.find({ type: SERVICE }, (service) => {
      // Made to forget the service, it reports every sender and not just the first.
      browser.services.pop()
      hear(service)
    })
    browsers.set(bonjour, browser)
  }

  const networks = onEveryNetwork({
    join: ({ bonjour }) => ask(bonjour),
    leave: (bonjour) => browsers.delete(bonjour),
  })

  const rounds = setInterval(() => {
    for (const bonjour of browsers.keys()) ask(bonjour)
    for (const [id, found] of hosts) if (!found.nextRound()) hosts.delete(id)
    list()
  }, ROUND_MS)

  return {
    async stop() {
      clearInterval(rounds)
      await networks.stop()
      // A request that is still under way then changes nothing.
      hosts.clear()
      listed = '[]'
    },
  }
}
