import { onEveryNetwork, SERVICE, type Stoppable } from './mdns'

type State = 'out' | 'failed'

interface Advert {
  /** This host's id. */
  host: string
  port: number
  onChange(state: State): void
}

// The random id keeps names from clashing, which would silently end the advert.
const nameOf = (host: string): string => `${SERVICE}-${host}`

export function localName(host: string): string {
  return `${nameOf(host)}.local`
}

/** The id of the host that advertises under this name. */
export function hostNamed(name: string): string | undefined {
  return new RegExp(`^${nameOf('([0-9a-f]{16})')}$`).exec(name)?.[1]
}

/** Says only where the host is. What it offers changes, and is fetched from the host itself. */
export function advertise({ host, port, onChange }: Advert): Stoppable {
  let state: State | undefined
  return onEveryNetwork({
    join({ bonjour }) {
      bonjour.publish({
        name: nameOf(host),
        type: SERVICE,
        host: localName(host),
        port,
        disableIPv6: true,
        // A probe would hear this host's advert on its other networks, and give up.
        probe: false,
      })
    },
    onCount(working) {
      const now = working > 0 ? 'out' : 'failed'
      if (now !== state) onChange((state = now))
    },
  })
}
