import { LIMITS } from '#engine/protocol/limits'
import { isLongerThan, tidy } from '#engine/protocol/text'
import { i18n } from '../../locales'

/** Why the table would not take this name, in words. */
export function nameProblem(typed: string): string | undefined {
  const name = tidy(typed)
  if (name === '') return i18n.global.t('refusals.table.nameEmpty')
  if (isLongerThan(name, LIMITS.nameLength))
    return i18n.global.t('refusals.table.nameTooLong', LIMITS)
}
