<script setup lang="ts">
import type { Card } from '#engine/games/family/cards'
import CardFace from '../art/CardFace.vue'
import { useSay } from '../context'
import { cardName } from '../words'

defineProps<{ cards: readonly Card[] }>()
const say = useSay()
</script>

<template>
  <button
    type="button"
    class="own-hand"
    aria-haspopup="dialog"
    :aria-label="say('hand.list', { count: cards.length, cards: cards.map(cardName) })"
    data-testid="hand"
  >
    <span v-for="card in cards" :key="card"><CardFace :card /></span>
  </button>
</template>

<style scoped>
.own-hand {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1px;
  min-width: var(--tap);
  min-height: var(--tap);
  padding-inline: 3px;
  overflow: hidden;
  contain: inline-size;
  outline-offset: -3px;
}

/* A card's value and suit are in its middle, so a large hand trims each card at both sides. */
span {
  display: flex;
  flex: 0 1 var(--card);
  justify-content: center;
  min-width: 0;
  overflow: hidden;
  border-radius: 3px;
}
</style>
