import type { Explained } from '#engine/protocol/host-messages'
import { i18n } from '../../locales'

/** The key of a bot's reason, among its game's messages. A common reason has two wordings, used in turn. */
export function reasonKey({ game, reason, persona, line = 0 }: Explained): string {
  const second = `talkAgain.${reason}.${persona}`
  const takesSecond = line % 2 === 1 && i18n.global.te(`games.${game}.${second}`)
  return takesSecond ? second : `talk.${reason}.${persona}`
}
