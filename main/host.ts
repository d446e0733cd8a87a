import { join } from 'node:path'
import { hostIdentity } from '#engine/protocol/handshake'
import type { HostCard } from '#engine/protocol/host-messages'
import { LIMITS, type Limits } from '#engine/protocol/limits'
import { PROTOCOL } from '#engine/protocol/version'
import { version } from '../package.json'
import { builtFiles, type BuiltFiles } from './built-files'
import { systemClock, type Clock } from './clock'
import { OwnerChannel } from './owner/owner-channel'
import { PartyLifecycle } from './owner/party-lifecycle'
import { resumeLatest } from './owner/resume-latest'
import { newId, newSecret, newSeed, seedsFrom } from './ids'
import { localName } from './lan/advert'
import { PinnedKeys } from './lan/pinned-keys'
import { relay } from './lan/relay'
import { partyCard, partyForOwner } from './party/views/party-view'
import type { Log } from './problem'
import { Reviews } from './review/reviews'
import { holdDataFolder } from './saves/data-folder'
import { PartyStore } from './saves/party-store'
import { ProfileFile } from './saves/profile-file'
import { SaveStore } from './saves/save-store'
import { LanAccess } from './server/lan-access'
import { Listener, LOOPBACK } from './server/listener'
import { pages } from './server/pages'
import { GuestConnections } from './server/guest-connections'
import { upgrades } from './server/upgrades'
import { WorkerPool } from './table/bots/worker-pool'

export interface HostOptions {
  dataDir: string
  /** Exactly this port, or any free one for 0. Left out: the last one, or else a near one. */
  port?: number
  /** Listen on the network and advertise, whether or not a table is open. */
  lan?: boolean
  /** Never listen beyond this machine, advertise, or look for tables. */
  loopback?: boolean
  /** A game to open a lobby for at once, run by the first to sit down. */
  table?: string
  /** Reopen the last party as it stood instead, unless it is over. */
  resume?: boolean
  /** For tests: deal the same games in every run. Whoever knows this text knows every hand. */
  seed?: string
  clock?: Clock
  limits?: Partial<Limits>
  files?: BuiltFiles
  log?: Log
  /** Called once the host has stopped by itself, because another has taken its data folder. */
  onStopped?: () => void
}

export interface Host {
  readonly port: number
  readonly key: string
  readonly ownerLink: string
  /** For a big screen that the owner opens, which then gets past the party's lock. */
  readonly screenPass: string
  /** The address for guests, while the host is open to them. */
  invite(): string | null
  hosting(): boolean
  /** People who are connected and seated, on other pages than the owner's. */
  seatedGuests(): number
  onChange(listener: () => void): void
  stop(): Promise<void>
}

/** The one host that both the desktop app and `backroom host` run. */
export async function startHost(options: HostOptions): Promise<Host> {
  const {
    dataDir,
    lan = false,
    loopback = false,
    log = console.error,
    clock = systemClock,
    seed,
  } = options
  const { renderer, botWorker } = options.files ?? builtFiles()
  const limits = { ...LIMITS, ...options.limits }
  const id = newId()
  const key = newSecret()
  const screenPass = newSecret()
  const listeners: (() => void)[] = []

  const release = await holdDataFolder(dataDir, {
    onRetaken: () => profileFile.tryUpdate(),
    onLost: () => {
      log(`Another Backroom has taken the data folder ${dataDir}, so this one stops.`)
      process.exitCode = 1
      void stop().then(options.onStopped)
    },
  })
  const profileFile = new ProfileFile(dataDir, log)
  const saves = new SaveStore(join(dataDir, 'games'), limits.importBytes)
  const parties = new PartyStore(join(dataDir, 'parties'), saves)
  const workers = new WorkerPool(botWorker)
  const reviews = new Reviews({ script: botWorker, clock, log }, limits.reviews)
  const guests = new GuestConnections(limits, log)

  const request = pages(renderer, card)
  const upgrade = upgrades({ key, identity: await hostIdentity(profileFile.hostSecret) }, limits, {
    table: (socket, address, owner) => guests.admit(socket, address, owner),
    owner: (socket) => ownerChannel.admit(socket),
    relay: (socket, address) => relay(socket, address, new PinnedKeys(profileFile)),
    card,
  })
  const listener = new Listener({ localName: localName(id), request, upgrade }, limits, log)
  const lanAccess = new LanAccess(listener, { id, loopback }, () => {
    if (guests.party) guests.party.refresh()
    else onChange()
  })
  const invite = (): string | null => lanAccess.invite
  const lifecycle = new PartyLifecycle(
    {
      limits,
      saves,
      parties,
      workers,
      reviews,
      clock,
      log,
      invite,
      screenPass,
      newSeed: seed === undefined ? newSeed : seedsFrom(seed),
    },
    guests,
    lanAccess,
    lan,
    onChange,
  )
  const ownerChannel = new OwnerChannel(lifecycle, profileFile)

  function card(): HostCard {
    const { party } = guests
    const shown = party ? partyCard(party, profileFile.stored.profile.name) : null
    return { protocol: PROTOCOL, version, host: id, table: shown }
  }

  function onChange(): void {
    ownerChannel.publish()
    for (const tell of listeners) tell()
  }

  let stopping: Promise<void> | undefined
  function stop(): Promise<void> {
    // The sockets go first, so that guests hear of no closed table and keep trying for this one.
    return (stopping ??= (async () => {
      await listener.close()
      lifecycle.stop()
      await Promise.all([lanAccess.stop(), ownerChannel.stop(), workers.stop(), reviews.stop()])
      release()
    })())
  }

  try {
    await takePort(listener, options, profileFile)
    await lanAccess.setOpen(lan)
    await openAtOnce(lifecycle, options)
  } catch (error) {
    await stop()
    throw error
  }

  return {
    port: listener.port,
    key,
    ownerLink: `http://${LOOPBACK}:${listener.port}/#key=${key}`,
    screenPass,
    invite,
    hosting: () => guests.party !== undefined,
    seatedGuests: () => (guests.party ? partyForOwner(guests.party).guests : 0),
    onChange: (tell) => listeners.push(tell),
    stop,
  }
}

async function takePort(
  listener: Listener,
  { port, lan, loopback }: HostOptions,
  profileFile: ProfileFile,
): Promise<void> {
  const open = !!lan && !loopback
  if (port === undefined) await listener.listenNear(profileFile.stored.port, open)
  else await listener.listen(port, open)
  if (listener.port !== profileFile.stored.port) profileFile.tryUpdate({ port: listener.port })
}

async function openAtOnce(
  lifecycle: PartyLifecycle,
  { table, resume }: HostOptions,
): Promise<void> {
  const resumed = resume && (await resumeLatest(lifecycle, table !== undefined))
  if (!resumed && table !== undefined) await lifecycle.open(table, false, true)
}
