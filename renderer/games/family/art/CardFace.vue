<script setup lang="ts">
import { computed } from 'vue'
import { suitOf, valueOf, type Card } from '#engine/games/family/cards'
import { SUIT_ART } from './suits'

/** With no card it lies face down. */
const { card } = defineProps<{ card: Card | null }>()
const art = computed(() => card && SUIT_ART[suitOf(card)])
</script>

<template>
  <svg class="card-face" viewBox="0 0 60 84" aria-hidden="true">
    <rect width="60" height="84" rx="5" fill="#f6ecd4" />
    <path d="M9 3h42v3h3v3h3v66h-3v3h-3v3H9v-3H6v-3H3V9h3V6h3z" :fill="art?.wash ?? '#6d1a1c'" />
    <g v-if="card && art" :fill="art.ink">
      <path
        d="M30 60 3 22v10zl-27-17v7zl27-38v10zl27-17v7zL3 57v6zl27-3v6z"
        fill="#fffaf0"
        opacity=".6"
      />
      <path d="M3 68h54v7h-3v3h-3v3H9v-3H6v-3H3z" />
      <circle cx="30" cy="59" r="18" stroke="#f6ecd4" stroke-width="1.5" />
      <path :d="art.mark" transform="translate(18 47)" fill="#fff8e6" fill-rule="evenodd" />
      <text x="30" y="34">{{ valueOf(card) }}</text>
      <path
        d="M9 3h42v3h3v3h3v66h-3v3h-3v3H9v-3H6v-3H3V9h3V6h3z"
        fill="none"
        :stroke="art.ink"
        stroke-width="1.2"
      />
    </g>
    <g v-else fill="none" stroke="#d9b05a">
      <path
        d="M30 8l22 34-22 34L8 42zm0 10 15.5 24L30 66 14.5 42zM8 9l12 0L8 27zm44 0H40l12 18zM8 75h12L8 57zm44 0H40l12-18z"
      />
      <path d="m30 30 8 12-8 12-8-12z" fill="#d9b05a" />
    </g>
  </svg>
</template>

<style scoped>
.card-face {
  display: block;
  flex: none;
  width: var(--card, 2.75rem);
  border-radius: 8%/6%;
  box-shadow: 0 1px 3px rgb(0 0 0 / 0.55);
}

text {
  font: 32px var(--font-title);
  text-anchor: middle;
  text-rendering: geometricPrecision;
}
</style>
