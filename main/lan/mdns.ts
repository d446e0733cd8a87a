import type { RemoteInfo } from 'node:dgram'
import type { EventEmitter } from 'node:events'
import Bonjour from 'bonjour-service'
import { lanAddresses } from './addresses'

export const SERVICE = 'backroom'

/** How often the addresses are looked at, and the network is asked again. */
export const ROUND_MS = 2000
/** A round that comes this long after the last shows that the machine has slept. */
const SLEPT_MS = 3 * ROUND_MS

/** The multicast-dns socket inside a `Bonjour`, which its typings keep private. */
interface Mdns extends EventEmitter {
  query(name: string, type: string, sent?: (error?: Error | null) => void): void
}

interface Network {
  bonjour: Bonjour
  mdns: Mdns
}

export interface Stoppable {
  stop(): Promise<void>
}

interface Joining {
  join(network: Network): void
  leave?(bonjour: Bonjour): void
  /** How many networks can be sent to. Called whenever that may have changed. */
  onCount?(working: number): void
}

/**
 * One `Bonjour` for each IPv4 address, since by itself it sends on the default route alone. They
 * follow the addresses as those come and go, and one that has failed is tried again each round.
 */
export function onEveryNetwork({ join, leave, onCount }: Joining): Stoppable {
  const networks = new Map<string, { bonjour: Bonjour; working: boolean }>()
  let lastRound = Date.now()

  function count(): void {
    const all = [...networks.values()]
    const working = all.filter((network) => network.working).length
    if (working > 0 || all.length === 0) onCount?.(working)
  }

  function close(address: string, bonjour: Bonjour): void {
    networks.delete(address)
    bonjour.destroy()
    leave?.(bonjour)
    count()
  }

  function open(address: string): void {
    const isCurrent = (): boolean => networks.get(address) === network
    const fail = (): void => {
      if (isCurrent()) close(address, bonjour)
    }
    // Bound to the address itself, a socket would hear no multicast on Linux and macOS.
    const options: object = { interface: address, bind: '0.0.0.0' }
    const bonjour = new Bonjour(options, fail)
    const network = { bonjour, working: false }
    networks.set(address, network)
    const { mdns } = (bonjour as unknown as { server: { mdns: Mdns } }).server
    // The callback above does not hear that port 5353 is taken.
    mdns.on('error', fail)
    // Announcing and browsing both swallow a failure to send, so try one query first.
    mdns.query(`_${SERVICE}._tcp.local`, 'PTR', (error) => {
      if (error || !isCurrent()) return fail()
      network.working = true
      join({ bonjour, mdns })
      count()
    })
  }

  function follow(): void {
    // An adapter can come back from sleep with its old address and no multicast membership. Its
    // socket then hears nothing, and reports no error.
    if (Date.now() - lastRound > SLEPT_MS) {
      for (const [address, { bonjour }] of networks) close(address, bonjour)
    }
    lastRound = Date.now()
    const addresses = lanAddresses().map(({ address }) => address)
    for (const address of addresses) if (!networks.has(address)) open(address)
    for (const [address, { bonjour }] of networks) {
      if (!addresses.includes(address)) close(address, bonjour)
    }
    count()
  }

  const first = setImmediate(follow)
  const rounds = setInterval(follow, ROUND_MS)

  return {
    async stop() {
      clearImmediate(first)
      clearInterval(rounds)
      const all = [...networks.values()]
      networks.clear()
      await Promise.all(all.map(({ bonjour }) => sayGoodbye(bonjour)))
    },
  }
}

/** `destroy` alone says no goodbye. */
function sayGoodbye(bonjour: Bonjour): Promise<void> {
  return new Promise((done) => bonjour.unpublishAll(() => bonjour.destroy(() => done())))
}

/**
 * The address that answers to a `.local` name. The system's resolver may know no mDNS, and would
 * then pass the name on to a DNS server on the internet.
 */
export function resolveLocal(name: string, waitMs: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    const sockets = new Set<Mdns>()
    const asking = setInterval(() => sockets.forEach((mdns) => mdns.query(name, 'A')), waitMs / 4)
    const timer = setTimeout(finish, waitMs)
    const networks = onEveryNetwork({
      join({ mdns }) {
        sockets.add(mdns.on('response', hear))
        mdns.query(name, 'A')
      },
    })

    function hear(packet: { answers: { type: string; name: string }[] }, from: RemoteInfo): void {
      const named = packet.answers.some((it) => it.type === 'A' && it.name.toLowerCase() === name)
      // The records list all of a host's addresses. The sender's is the one that reaches us.
      if (named) finish(from.address)
    }

    function finish(address?: string): void {
      clearInterval(asking)
      clearTimeout(timer)
      void networks.stop().then(() => resolve(address))
    }
  })
}
