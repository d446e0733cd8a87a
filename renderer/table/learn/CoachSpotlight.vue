<script setup lang="ts">
import { useEventListener, useIntervalFn } from '@vueuse/core'
import { ref } from 'vue'

const FOLLOW_MS = 150

const props = defineProps<{ name: string }>()

const inset = ref<string>()
let target: Element | null = null
let shown: Element | null = null
let lastTop: number | undefined

// The board moves, scrolls and redraws its parts as it likes, so the ring keeps looking.
function follow(): void {
  target = document.querySelector(`[data-coach~="${props.name}"]`)
  const box = target?.getBoundingClientRect()
  // Only once it is at rest, or this would cut the board's own scrolling short.
  if (target !== shown && box?.top === lastTop) {
    target?.scrollIntoView({ block: 'nearest' })
    shown = target
  }
  lastTop = box?.top
  const board = (target?.closest('main') ?? document.body).getBoundingClientRect()
  if (!box?.width || box.bottom < board.top || box.top > board.bottom)
    return (inset.value = undefined)
  inset.value = [
    Math.max(box.top - 3, board.top),
    innerWidth - Math.min(box.right + 3, board.right),
    innerHeight - Math.min(box.bottom + 3, board.bottom),
    Math.max(box.left - 3, board.left),
  ]
    .map((edge) => `${edge}px`)
    .join(' ')
}
const { pause } = useIntervalFn(follow, FOLLOW_MS, { immediateCallback: true })

// The learner has found the place, and the ring would only cut across what they pick.
function retire(event: Event): void {
  if (!target?.contains(event.target as Node)) return
  pause()
  inset.value = undefined
}
useEventListener('click', retire, { capture: true })
</script>

<template>
  <Teleport to="body">
    <div v-if="inset" class="spotlight" :style="{ inset }" data-testid="spotlight" />
  </Teleport>
</template>

<style scoped>
.spotlight {
  position: fixed;
  z-index: var(--z-coach);
  border: 3px solid var(--cream);
  border-radius: var(--radius-lg);
  box-shadow:
    0 0 0 2px var(--oxblood),
    0 0 0 6px rgb(247 227 169 / 0.3);
  pointer-events: none;
  animation: beckon 700ms ease-in-out 6 alternate;
}

@keyframes beckon {
  to {
    opacity: 0.3;
  }
}
</style>
