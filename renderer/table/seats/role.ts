import type { Player } from '#engine/protocol/host-messages'
import { i18n } from '../../locales'

/** Who or what is playing a seat, for the caption under its name. Empty for a person who is there. */
export function roleOf({ person, bot, away }: Player): string {
  const { t } = i18n.global
  if (bot) return person ? t('seats.roles.standIn') : t(`seats.roles.${bot}`)
  return away ? t('seats.roles.away') : ''
}
