import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { isFromBot } from '#engine/protocol/chat-lines'
import type { ChatLine } from '#engine/protocol/host-messages'
import { useTableStore } from '../../connection/table-store'

/** How many entries of the game's log have begun to show their result, and how many have finished. */
interface Progress {
  begun: number
  ended: number
}

/** Keeps what a bot says aloud from running ahead of the scenes, whose results it would give away. */
export const useChatTiming = defineStore('chat-timing', () => {
  const store = useTableStore()
  const heard = createEventHook<ChatLine>()
  const progress = shallowRef<() => Progress>()
  /** Each with the length of the log when it was said. */
  const waiting = shallowRef<{ line: ChatLine; entries: number }[]>([])

  watch(
    [() => store.chat, () => store.active],
    ([lines, guest], [, formerGuest]) => {
      const line = lines.at(-1)
      if (!line || guest !== formerGuest || !store.online) return
      if (line.to !== null && store.whispersCovered) return
      if (line.from.seat !== null && line.from.seat === store.table?.you.seat) return
      if (progress.value && isFromBot(line) && line.to === null) {
        waiting.value = [...waiting.value, { line, entries: store.match?.log.length ?? 0 }]
      } else void heard.trigger(line)
    },
    { flush: 'sync' },
  )

  watch(
    [waiting, () => progress.value?.()],
    ([all, now]) => {
      // A reason goes with its move, and a remark comes after it.
      const due = all.filter(
        ({ line, entries }) => now && entries <= ('cue' in line.words ? now.ended : now.begun),
      )
      if (due.length === 0) return
      waiting.value = all.filter((one) => !due.includes(one))
      for (const { line } of due) void heard.trigger(line)
    },
    { flush: 'post' },
  )

  return {
    /** The chat, without the lines that are waiting for a scene. */
    lines: computed(() =>
      store.chat.filter((line) => waiting.value.every((one) => one.line !== line)),
    ),
    onLine: heard.on,
    /** Times the lines by these scenes, until the calling component is gone. */
    follow(scenes: () => Progress): void {
      progress.value = scenes
      onScopeDispose(() => {
        if (progress.value !== scenes) return
        progress.value = undefined
        waiting.value = []
      })
    },
  }
})
