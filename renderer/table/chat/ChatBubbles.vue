<script setup lang="ts">
import { shallowRef } from 'vue'
import type { ChatLine } from '../../../engine/protocol/host-messages'
import ChatMessage from './ChatMessage.vue'
import { onChatLine } from './lines'

const SHOWN_MS = 4000
const MOST = 2

const bubbles = shallowRef<{ id: number; line: ChatLine }[]>([])
let count = 0

onChatLine((line) => {
  const id = ++count
  bubbles.value = [...bubbles.value, { id, line }].slice(-MOST)
  setTimeout(() => (bubbles.value = bubbles.value.filter((bubble) => bubble.id !== id)), SHOWN_MS)
})
</script>

<template>
  <ol class="chat-bubbles" aria-hidden="true" data-testid="bubbles">
    <ChatMessage v-for="{ id, line } in bubbles" :key="id" :line />
  </ol>
</template>

<style scoped>
/* Taps go through to the board beneath. */
.chat-bubbles {
  --balloon: var(--cream);
  --balloon-edge: var(--brass-600);
  --accent: var(--oxblood);
  position: absolute;
  top: 4px;
  right: 4px;
  z-index: var(--z-bubble);
  display: grid;
  justify-items: end;
  gap: 2px;
  max-width: min(20rem, 78%);
  color: var(--ink);
  pointer-events: none;
}

li {
  animation: pop var(--steady) var(--ease);
}

li :deep(.balloon) {
  box-shadow: var(--shadow-lg);
}

li :deep(p) {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

@keyframes pop {
  from {
    translate: 0 -0.75rem;
  }
}
</style>
