import { resolve } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { renderUnicodeCompact } from 'uqr'
import type { Game } from '#engine/core/game'
import { LIMITS, type Limits } from '#engine/protocol/limits'
import { startHost, type Host, type HostOptions } from '../host'
import { defaultDataFolder } from '../saves/data-folder'
import { GAME_IDS, gameArgument, wholeNumber } from './arguments'
import { openInBrowser } from './open-in-browser'

interface Flags {
  port?: number
  data: string
  lan?: boolean
  loopback?: boolean
  table?: Game
  resume?: boolean
  seed?: string
  open?: boolean
  limit?: Partial<Limits>
}

/** Timers and `ws` hold their bounds in 32 bits, some of them multiplied. */
const HIGHEST_LIMIT = 500_000_000

export function hostCommand(): Command {
  const loopback = new Option('--loopback', 'never use the network, whatever the page asks for')
  return new Command('host')
    .description("Run the host with no window, and print the owner's link.")
    .option('--port <N>', 'the port (default: the last one, at first 4747)', wholeNumber(0, 65535))
    .option('--data <DIR>', 'where the profile and saved games are kept', defaultDataFolder())
    .option('--lan', 'listen on the network, advertise, and print the join address')
    .option('--table <GAME>', `open a lobby, run by the first to sit: ${GAME_IDS}`, gameArgument)
    .option('--resume', 'reopen the last party as it stood, unless it is over')
    .option('--seed <TEXT>', 'for tests: deal the same games in every run')
    .option('--open', "open the owner's link in this machine's browser")
    .addOption(loopback.conflicts('lan'))
    .option('--limit <NAME=N>', `change a limit: ${Object.keys(LIMITS).join(', ')}`, addLimit)
    .action(run)
}

function addLimit(typed: string, limits: Partial<Limits> = {}): Partial<Limits> {
  const [name = '', value = ''] = typed.split('=')
  const limit = Object.keys(LIMITS).find((key) => key.toLowerCase() === name.trim().toLowerCase())
  if (!limit) throw new InvalidArgumentError(`The limits are ${Object.keys(LIMITS).join(', ')}.`)
  return { ...limits, [limit]: wholeNumber(1, HIGHEST_LIMIT)(value) }
}

export function hostOptions({ data, table, limit, ...flags }: Flags): HostOptions {
  return { ...flags, dataDir: resolve(data), table: table?.id, limits: limit }
}

async function run(flags: Flags): Promise<void> {
  const host = await startHost(hostOptions(flags))
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void host.stop())
  console.log(`Backroom is running. Open this on this machine, and keep it to yourself:\n`)
  console.log(`  ${host.ownerLink}\n`)
  if (flags.seed !== undefined) console.log('Whoever knows the --seed knows every hand.\n')
  if (flags.lan) printInvites(host)
  if (flags.open) await openInBrowser(host.ownerLink)
}

/** Again whenever the address changes, since a box with no screen has no other way to say so. */
function printInvites(host: Host): void {
  let printed: string | null | undefined
  const print = (): void => {
    const invite = host.invite()
    if (invite === printed) return
    printed = invite
    if (!invite) return console.log('This machine is on no network yet, so nobody can join.')
    console.log(`Guests join at ${invite}\n\n${renderUnicodeCompact(invite, { border: 2 })}\n`)
  }
  print()
  host.onChange(print)
}
