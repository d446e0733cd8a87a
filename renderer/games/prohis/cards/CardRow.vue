<script setup lang="ts">
import type { Card } from '#engine/games/prohis/cards'
import CardBack from '../art/CardBack.vue'
import CardFace from '../art/CardFace.vue'

defineProps<{ cards: readonly (Card | null)[] }>()
</script>

<!-- Small cards side by side, which overlap once they run out of room. -->
<template>
  <span class="card-row">
    <span v-for="(card, index) in cards" :key="index">
      <CardFace v-if="card" :card />
      <CardBack v-else />
    </span>
  </span>
</template>

<style scoped>
.card-row {
  display: flex;
  min-width: 0;
  height: calc(var(--small-card) * 1.4);
}
.card-row > * {
  flex: 0 1 calc(var(--small-card) + 2px);
  width: calc(var(--small-card) + 2px);
  min-width: 0;
}
.card-row > :last-child {
  flex-shrink: 0;
}
svg {
  width: var(--small-card);
}
</style>
