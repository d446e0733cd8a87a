import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { at } from '#engine/core/at'
import { FACES } from '#engine/core/cast'
import type { Game } from '#engine/core/game'
import type { MatchSetup } from '#engine/core/match'
import type { SeatMove } from '#engine/core/playout'
import { LIMITS } from '#engine/protocol/limits'
import { newId } from '../ids'
import { Problem } from '../problem'
import { formatSave, parseSave, SAVE_FORMAT, type Header, type Holder } from './format'
import type { Settings } from './format'
import { replaySave, type History } from './history'
import { writeWhole } from './whole-file'

export const EXTENSION = '.jsonl'

export function newHeader(
  game: Game,
  { options, seed }: Omit<MatchSetup, 'seats'>,
  table: string,
  settings: Settings,
  seats: Holder[],
  started = new Date(),
): Header {
  const startedAt = started.toISOString()
  const known = { backroom: SAVE_FORMAT, id: newId(), table, game: game.id } as const
  return { ...known, options: { ...options }, seed, startedAt, settings, seats }
}

export function newHolder(known: Pick<Holder, 'name' | 'portrait'> & Partial<Holder>): Holder {
  const night = { games: 0, wins: 0, points: 0 }
  return { tokenHash: null, bot: null, night, lastPlaces: {}, ...known }
}

export function refuseTooBig(bytes: number, limit: number): void {
  if (bytes <= limit) return
  const megabytes = String(limit / 1e6)
  throw new Problem('saveTooBig', `A save may be at most ${megabytes} MB.`, megabytes)
}

export function readGame(path: string, limit = LIMITS.importBytes): History {
  refuseTooBig(statSync(path).size, limit)
  return replaySave(parseSave(readFileSync(path)))
}

/** Saves a game that was played away from any table, and returns the file's path. */
export function writeGame(
  folder: string,
  played: { game: Game; deal: MatchSetup; names: readonly string[]; moves: readonly SeatMove[] },
): string {
  const seats = played.names.map((name, seat) =>
    newHolder({ name, portrait: at(FACES, seat), bot: 'normal' }),
  )
  const settings = { lan: false, pace: 'relaxed', locked: false } as const
  const header = newHeader(played.game, played.deal, newId(), settings, seats)
  const ids = seats.map(() => 0)
  const entries = played.moves.map(({ seat, move }) => {
    ids[seat] = at(ids, seat) + 1
    return { seat, id: at(ids, seat), move: { ...move } }
  })
  const path = join(folder, header.id + EXTENSION)
  writeWhole(path, formatSave(header, entries))
  return path
}
