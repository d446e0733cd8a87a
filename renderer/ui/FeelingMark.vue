<script setup lang="ts">
import type { Feeling } from '#engine/core/feelings'
import type { Seat } from '#engine/core/game'
import { useFeeling } from './feeling'

const props = defineProps<{
  seat: Seat
  /** Puts the words beside the mark. */
  worded?: boolean
}>()
const feeling = useFeeling(() => props.seat)

/** Eyes and a mouth, on a grid of 24. */
const FACES: Record<Feeling, string> = {
  friendly: 'M8.5 8v1.5m7-1.5v1.5M7 14c2 4.5 8 4.5 10 0',
  sore: 'M8.5 8v1.5m7-1.5v1.5M8 17c2-2.5 6-2.5 8 0',
  furious: 'M6 7.5l4 3m8-3-4 3M7.5 17.5c2-4 7-4 9 0',
}
</script>

<template>
  <span
    v-if="feeling"
    :key="feeling.kind"
    class="feeling-mark"
    :title="worded ? undefined : feeling.words"
    :data-feeling="feeling.kind"
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="11" />
      <path :d="FACES[feeling.kind]" />
    </svg>
    <span :class="{ 'sr-only': !worded }">{{ feeling.words }}</span>
  </span>
</template>

<style scoped>
.feeling-mark {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

svg {
  flex: none;
  width: 1em;
  height: 1em;
  fill: var(--good);
  stroke: var(--felt-950);
  stroke-linecap: round;
  stroke-width: 2;
  animation: appear var(--slow) var(--ease);
}

path {
  fill: none;
  stroke-width: 2.6;
}

[data-feeling='sore'] svg {
  fill: var(--seat-6);
}

[data-feeling='furious'] svg {
  fill: #ff5a48;
}

@keyframes appear {
  from {
    scale: 2.2;
  }
}
</style>
