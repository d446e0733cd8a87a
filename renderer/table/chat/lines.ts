import { useI18n } from 'vue-i18n'
import type { ChatLine, Explained } from '#engine/protocol/host-messages'
import { LINES_A_CUE } from '#engine/protocol/words'
import { loadedGames, loadGame } from '../load-game'
import { isolated } from '../wording'
import { reasonKey } from './reason-key'
import { useChatTiming } from './timing'

interface ChatWords {
  /** Who spoke, and for a whisper to whom. */
  speaker(line: ChatLine): string
  text(line: ChatLine): string
}

export function useChatWords(): ChatWords {
  const { t } = useI18n()

  /** The chat outlives a game, so a line may be of one whose words have yet to be fetched. */
  function explanation(words: Explained): string {
    const { game, sum = 0 } = words
    const screens = loadedGames.get(game)
    if (!screens) void loadGame(game)
    return screens ? t(`games.${game}.${reasonKey(words)}`, { sum: screens.money(sum) }) : '…'
  }

  return {
    speaker({ from, to, words }) {
      const name = isolated(from.name ?? t('chat.spectator'))
      if (to !== null) return t('chat.whispers', { name, to: isolated(to) })
      const about = 'about' in words && words.about
      return about ? t('chat.addresses', { name, to: isolated(about) }) : name
    },
    text({ words }) {
      if ('text' in words) return words.text
      if ('phrase' in words) return t(`chat.phrases.${words.phrase}`)
      if ('reason' in words) return explanation(words)
      // The bots' words come with the first game's.
      if (loadedGames.size === 0) return '…'
      if ('replyTo' in words) {
        return t(`bots.${words.persona}.replies.${words.feeling ?? words.replyTo}`)
      }
      return t(`bots.${words.persona}.${words.cue}.${words.line % LINES_A_CUE}`)
    },
  }
}

/** Hears each line from someone else at its moment, and none of those that a rejoining brings back. */
export function onChatLine(hear: (line: ChatLine) => void): void {
  useChatTiming().onLine(hear)
}
