import type { TableView } from '#engine/protocol/host-messages'
import { i18n } from '../locales'

/** A person may displace a bot, so only people fill a lobby. */
export function hasPlaceForPerson({ players, size }: TableView): boolean {
  return players.filter(({ person }) => person).length < size.max
}

/** Why one more player on this device cannot sit down in this lobby, in words. */
export function whyNoSeat(table: TableView): string | undefined {
  if (!hasPlaceForPerson(table)) return i18n.global.t('refusals.table.tableFull')
  if (table.locked && !table.you.runs) return i18n.global.t('refusals.table.locked')
}

/** Why a bot cannot be added to a lobby with this many players, in words. */
export function whyNoBot(players: number, size: TableView['size']): string | undefined {
  if (players >= size.max) return i18n.global.t('refusals.table.tableFull')
}

/** Why a game cannot start with this many players, in words. */
export function whyNoStart(players: number, size: TableView['size']): string | undefined {
  if (players < size.min) return i18n.global.t('lobby.tooFew', size.min - players)
  if (players > size.max) return i18n.global.t('lobby.tooMany', players - size.max)
}
