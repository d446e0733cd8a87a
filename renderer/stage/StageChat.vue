<script setup lang="ts">
import { shallowRef, watchEffect } from 'vue'
import type { ChatLine } from '#engine/protocol/host-messages'
import ChatMessage from '../table/chat/ChatMessage.vue'
import { onChatLine } from '../table/chat/lines'

const SHOWN_MS = 4000
const MOST_WAITING = 3

const props = defineProps<{
  /** A reveal is under way, which a bot's remark would give away. */
  hushed: boolean
}>()
const lines = shallowRef<ChatLine[]>([])
onChatLine((line) => (lines.value = [...lines.value, line].slice(-MOST_WAITING)))

watchEffect((onCleanup) => {
  if (props.hushed || lines.value.length === 0) return
  const timer = setTimeout(() => (lines.value = lines.value.slice(1)), SHOWN_MS)
  onCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <ol class="stage-chat" aria-hidden="true" data-testid="bubbles">
    <ChatMessage v-if="lines[0] && !hushed" :line="lines[0]" />
  </ol>
</template>

<style scoped>
.stage-chat {
  position: absolute;
  inset: auto 0 7.2rem;
  z-index: var(--z-bubble);
  display: flex;
  justify-content: center;
  pointer-events: none;
}

.stage-chat .chat-message {
  --portrait: 3rem;
  --balloon-edge: var(--brass-600);
  --balloon: var(--felt-950);
  max-width: 38rem;
  font-size: 1.3rem;
}

.stage-chat :deep([dir]) {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
