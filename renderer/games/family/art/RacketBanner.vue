<script setup lang="ts">
import type { Suit } from '#engine/games/family/cards'
import { SUIT_ART } from './suits'

/** With no suit it is the bare pole of round 1. */
defineProps<{ suit: Suit | null }>()
</script>

<template>
  <svg class="racket-banner" viewBox="0 0 40 52" aria-hidden="true">
    <template v-if="suit">
      <path d="M5 4h30v36L20 51 5 40z" :fill="SUIT_ART[suit].wash" stroke="#1c1712" />
      <path d="M5 4h30v4H5zm0 32 15 11 15-11v4L20 51 5 40z" :fill="SUIT_ART[suit].ink" />
      <path
        :d="SUIT_ART[suit].mark"
        :fill="SUIT_ART[suit].ink"
        fill-rule="evenodd"
        transform="translate(8 12)"
      />
    </template>
    <path v-else d="M5 4h30v36L20 51 5 40z" fill="none" stroke="#a17c34" stroke-dasharray="3 3" />
    <path d="M0 3l3-3 2 1.500h30L37 0l3 3-3 3-2-1.500H5L3 6z" fill="#d9b05a" />
  </svg>
</template>

<style scoped>
.racket-banner {
  display: block;
  flex: none;
  width: var(--banner, 1.375rem);
}
</style>
