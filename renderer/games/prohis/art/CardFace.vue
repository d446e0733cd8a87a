<script setup lang="ts">
import { IN_HAND, IN_WAREHOUSE, type Card } from '#engine/games/prohis/cards'
import { cardName, turnsOver, useSay } from '../words'
import { PICTURES } from './pictures'

defineProps<{ card: Card }>()
const say = useSay()

const signed = (value: number): string => String(value).replace('-', '−')
</script>

<template>
  <svg class="prohis-art" :class="card" viewBox="0 0 100 140" aria-hidden="true">
    <image :href="PICTURES[card].src" width="100" height="140" />
    <!-- Under a roof, what it scores in the warehouse. On a card, what it scores in hand. -->
    <text class="stored" x="20" y="32">{{ IN_WAREHOUSE[card] }}</text>
    <text class="held" x="82.5" y="24.5" font-size="18">{{ signed(IN_HAND[card]) }}</text>
    <text class="name" x="50" :y="turnsOver(card) ? 133 : 130">{{ say(cardName(card)) }}</text>
  </svg>
</template>

<style scoped>
svg {
  --stock: var(--prohis-cream);
  fill: var(--prohis-navy);
  font-weight: 700;
  text-anchor: middle;
  /* Or the text is shaped anew for each size and each step of a scaling. */
  text-rendering: geometricPrecision;
}
.legal {
  fill: var(--prohis-green);
}
.illegal {
  --stock: var(--prohis-black);
  fill: var(--prohis-gold);
}
.stored {
  fill: var(--stock);
  font-size: 26px;
}
/* The television leaves out whatever would be too small to read from a sofa. */
.stored,
.held {
  display: var(--card-figures, inline);
}
.name {
  display: var(--card-names, inline);
  font-size: var(--card-name-size, 10px);
  letter-spacing: 0.4px;
  text-transform: uppercase;
}
</style>
