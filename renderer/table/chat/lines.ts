import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ChatLine } from '#engine/protocol/host-messages'
import { LINES_A_CUE } from '#engine/protocol/words'
import { useTableStore } from '../../connection/table-store'
import { isolated } from '../wording'

interface ChatWords {
  /** Who spoke, and for a whisper to whom. */
  speaker(line: ChatLine): string
  text(line: ChatLine): string
}

export function useChatWords(): ChatWords {
  const { t } = useI18n()
  return {
    speaker({ from, to }) {
      const name = isolated(from.name ?? t('chat.spectator'))
      return to === null ? name : t('chat.whispers', { name, to: isolated(to) })
    },
    text({ words }) {
      if ('text' in words) return words.text
      if ('phrase' in words) return t(`chat.phrases.${words.phrase}`)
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
