<script setup lang="ts">
import { shallowRef, useTemplateRef, type CSSProperties } from 'vue'
import { isFromBot } from '#engine/protocol/chat-lines'
import type { ChatLine } from '#engine/protocol/host-messages'
import { useGameScreens } from '../load-game'
import ChatMessage from './ChatMessage.vue'
import { onChatLine } from './lines'

const SHOWN_MS = 4500
const MOST = 2

const props = defineProps<{
  /** Leaves out what bots say aloud: it would pass for a coach's advice, or the television shows it. */
  hushed: boolean
}>()
const layer = useTemplateRef('layer')
const bubbles = shallowRef<{ id: number; line: ChatLine; place?: CSSProperties }[]>([])
/** How far down the board the row of players reaches. */
const clearance = shallowRef(0)
const screens = useGameScreens()
let count = 0

/** Where the speaker's portrait is on the board, if it shows one. */
function placeOf({ from }: ChatLine): CSSProperties | undefined {
  const board = layer.value?.parentElement
  const badge = board
    ?.querySelector(`[data-seat-badge="${from.seat}"] img`)
    ?.getBoundingClientRect()
  if (!board || !badge?.width) return undefined
  const { x, y } = board.getBoundingClientRect()
  return { '--x': `${badge.left - x}px`, '--y': `${badge.bottom - y}px` }
}

function footOfPlayers(): number {
  const board = layer.value?.parentElement
  const row = board
    ?.querySelector('[data-seat-badge]')
    ?.closest('[role=group]')
    ?.getBoundingClientRect()
  if (!board || !row) return 0
  const { y, width } = board.getBoundingClientRect()
  // On a phone on its side they keep to the left, out of the bubbles' way.
  return row.width > width * 0.75 ? row.bottom - y : 0
}

const isBots = ({ line }: { line: ChatLine }): boolean => isFromBot(line)

onChatLine((line) => {
  if (props.hushed && isFromBot(line) && line.to === null) return
  if ('reason' in line.words && screens.value?.showsBotLine?.(line.words.reason)) return
  const id = ++count
  clearance.value = footOfPlayers()
  const others = bubbles.value.filter((bubble) => bubble.line.from.seat !== line.from.seat)
  // When there are too many, a bot's gives way before a person's.
  const dropped = others.length < MOST ? undefined : (others.find(isBots) ?? others[0])
  if (dropped && !isBots(dropped) && isFromBot(line) && line.to === null) return
  const kept = others.filter((bubble) => bubble !== dropped)
  bubbles.value = [...kept, { id, line, place: placeOf(line) }]
  setTimeout(() => (bubbles.value = bubbles.value.filter((bubble) => bubble.id !== id)), SHOWN_MS)
})
</script>

<template>
  <ol
    ref="layer"
    class="chat-bubbles"
    aria-hidden="true"
    :style="{ '--clearance': `${clearance}px` }"
    data-testid="bubbles"
  >
    <ChatMessage
      v-for="{ id, line, place } in bubbles"
      :key="id"
      :class="{ placed: place }"
      :style="place"
      :line
    />
  </ol>
</template>

<style scoped>
/* Taps go through to the board beneath. */
.chat-bubbles {
  --balloon: var(--cream);
  --balloon-edge: var(--brass-600);
  --accent: var(--oxblood);
  position: absolute;
  inset: 0;
  z-index: var(--z-bubble);
  display: flex;
  flex-direction: column;
  align-items: flex-end;
  gap: 2px;
  padding: max(4px, var(--clearance)) 4px 4px;
  overflow: hidden;
  color: var(--ink);
  pointer-events: none;
}

li {
  max-width: min(16rem, 78%);
  animation: pop var(--steady) var(--ease);
}

li :deep(.balloon) {
  box-shadow: var(--shadow-lg);
}

li :deep(p) {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

li :deep(.speaker) {
  -webkit-line-clamp: 1;
}

/* With room to spare, the words come from the speaker's own portrait. */
@container board (min-width: 46rem) and (min-height: 34rem) {
  .placed {
    position: absolute;
    top: clamp(0px, var(--y), 100% - 4.5rem);
    left: min(var(--x) + 1.5rem, 100% - 16rem);
  }

  .placed :deep(img) {
    display: none;
  }
}

@keyframes pop {
  from {
    translate: 0 -0.75rem;
  }
}
</style>
