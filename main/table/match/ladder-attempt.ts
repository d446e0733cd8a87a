import { isDeepStrictEqual } from 'node:util'
import { rivalsAt, type LadderTable } from '#engine/core/ladder'
import type { TableView } from '#engine/protocol/host-messages'
import type { Entry } from '../../saves/format'
import type { History } from '../../saves/history'

/** The ladder's table that a game is played at, if any. It reads only the save, so a resume keeps it. */
export function ladderAttempt(history: History): TableView['ladder'] {
  const table = history.game.ladder?.find((table) => isDealtAs(table, history))
  const name = history.header.seats[0]?.name
  return table && { id: table.id, counts: history.entries.every((entry) => isFair(entry, name)) }
}

function isDealtAs(table: LadderTable, { game, header }: History): boolean {
  const [player, ...others] = header.seats
  const rivals = others.map(({ portrait, bot, tokenHash }) => ({
    persona: portrait,
    level: tokenHash ? null : bot,
  }))
  // A house rule that is switched off is the same as one that is not mentioned.
  const chosen = (options: object): object =>
    Object.fromEntries(Object.entries(options).filter(([, value]) => value !== false))
  return (
    Boolean(player?.tokenHash) &&
    isDeepStrictEqual(rivals, rivalsAt(table)) &&
    isDeepStrictEqual(
      chosen(header.options),
      chosen(game.schemas.options.parse(table.options ?? {})),
    )
  )
}

/** The player may come back on another device, but nobody may move for them or take a bot's seat. */
function isFair(entry: Entry, name: string | undefined): boolean {
  // A move that a bot makes for a person has no id.
  if ('move' in entry) return entry.seat !== 0 || entry.id !== undefined
  if (!('holder' in entry)) return true
  return entry.seat === 0 && entry.holder.name === name && entry.holder.tokenHash !== null
}
