<script setup lang="ts">
import type { Suit } from '#engine/games/family/cards'
import { SUIT_ART } from './suits'

defineProps<{ suit: Suit }>()
</script>

<template>
  <svg class="suit-mark" viewBox="-5 -5 34 34" aria-hidden="true">
    <rect x="-5" y="-5" width="34" height="34" rx="6" :fill="SUIT_ART[suit].ink" />
    <path :d="SUIT_ART[suit].mark" fill="#fff8e6" fill-rule="evenodd" />
  </svg>
</template>

<style scoped>
.suit-mark {
  flex: none;
  overflow: visible;
  width: 1.25em;
  height: 1.25em;
  vertical-align: -0.25em;
}
</style>
