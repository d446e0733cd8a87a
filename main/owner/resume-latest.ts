import type { PartyLifecycle } from './party-lifecycle'

/** What `--resume` does. False if the last party is over, or there is none. */
export async function resumeLatest(
  lifecycle: PartyLifecycle,
  unattended: boolean,
): Promise<boolean> {
  const { parties, saves, limits, clock, log } = lifecycle.services
  const [file] = parties.files()
  const state = file && parties.readOrSetAside(file.id, log)
  const savedAt = file && state ? file.stats.mtimeMs : -Infinity

  // A newer game whose party has no file has been imported, or was saved by the first release.
  const game = await saves.latestUnfinished(savedAt)
  if (game && !parties.has(saves.read(game).header.table)) {
    await lifecycle.resumeGame(game, unattended)
    return true
  }
  const status = state?.evening.status
  const showsPodium = status === 'ended' && clock.date().getTime() - savedAt < limits.abandonedMs
  if (!state || (status !== 'open' && !showsPodium)) return false
  await lifecycle.resumeParty(state.id, unattended)
  return true
}
