import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ChatLine } from '#engine/protocol/host-messages'
import { LINES_A_CUE } from '#engine/protocol/words'
import { useTableStore } from '../../connection/table-store'
import { loadedGames, loadGame } from '../load-game'
import { isolated } from '../wording'

type Explained = Extract<ChatLine['words'], { reason: string }>

interface ChatWords {
  /** Who spoke, and for a whisper to whom. */
  speaker(line: ChatLine): string
  text(line: ChatLine): string
}

export function useChatWords(): ChatWords {
  const { t } = useI18n()

  /** The chat outlives a game, so a line may be of one whose words have yet to be fetched. */
  function explanation({ game, persona, reason, sum }: Explained): string {
    const screens = loadedGames.get(game)
    if (!screens) void loadGame(game)
    const key = screens?.botLine?.(reason, persona)
    return screens && key ? t(`games.${game}.${key}`, { sum: screens.money(sum ?? 0) }) : '…'
  }

  return {
    speaker({ from, to }) {
      const name = isolated(from.name ?? t('chat.spectator'))
      return to === null ? name : t('chat.whispers', { name, to: isolated(to) })
    },
    text({ words }) {
      if ('text' in words) return words.text
      if ('phrase' in words) return t(`chat.phrases.${words.phrase}`)
      if ('replyTo' in words) return t(`bots.${words.persona}.replies.${words.replyTo}`)
      if ('reason' in words) return explanation(words)
      return t(`bots.${words.persona}.${words.cue}.${words.line % LINES_A_CUE}`)
    },
  }
}

/** Hears each line from someone else as it is said, and none of those that a rejoining brings back. */
export function onChatLine(hear: (line: ChatLine) => void): void {
  const store = useTableStore()
  watch(
    () => store.chat,
    (lines) => {
      const line = lines.at(-1)
      const seat = store.table?.you.seat ?? null
      if (!line || (line.to !== null && store.whispersCovered)) return
      if (store.online && (seat === null || line.from.seat !== seat)) hear(line)
    },
    { flush: 'sync' },
  )
}
