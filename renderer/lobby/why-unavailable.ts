import type { TableView } from '#engine/protocol/host-messages'
import { i18n } from '../locales'

/** Why one more cannot sit down in this lobby, in words. */
export function whyNoSeat({ players, size, locked, you }: TableView): string | undefined {
  if (players.length >= size.max) return i18n.global.t('refusals.table.tableFull')
  if (locked && !you.runs) return i18n.global.t('refusals.table.locked')
}

/** Why this lobby's game cannot start, in words. */
export function whyNoStart({ players, size }: TableView): string | undefined {
  if (players.length < size.min) return i18n.global.t('lobby.tooFew', size.min - players.length)
  if (players.length > size.max) return i18n.global.t('lobby.tooMany', players.length - size.max)
}
