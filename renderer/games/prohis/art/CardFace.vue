<script setup lang="ts">
import { IN_HAND, IN_WAREHOUSE, type Card } from '../../../../engine/games/prohis/cards'
import { cardName, turnsOver, useSay } from '../words'
import CardFigure from './CardFigure.vue'

defineProps<{ card: Card }>()
const say = useSay()

const signed = (value: number): string => String(value).replace('-', '−')
</script>

<template>
  <svg class="prohis-art" :class="card" viewBox="0 0 100 140" aria-hidden="true">
    <rect class="stock" x=".5" y=".5" width="99" height="139" rx="7" />
    <path class="ground" d="M7 112V42h8v-7h13q6-14 22-14t22 14h13v7h8v70z" />
    <path
      class="rays"
      d="M50 80 7 112V98zm0 0L7 86V73zm0 0L7 61V46zm0 0L17 35h13zm0 0-7-58q7-2 14 0zm0 0 20-45h13zm0 0 43-34v15zm0 0 43-7v13zm0 0 43 18v14z"
    />
    <CardFigure :card />
    <path class="rule" d="M7 112V42h8v-7h13q6-14 22-14t22 14h13v7h8v70zm33-99h6l4-4 4 4h6" />

    <!-- A roof for what it scores in the warehouse, a card for what it scores in hand. -->
    <path class="ink" d="M4 36V13L20 4l16 9v23z" />
    <text class="stored" x="20" y="32">{{ IN_WAREHOUSE[card] }}</text>
    <rect class="rule held" x="70" y="5" width="25" height="26" rx="3" />
    <text class="ink" x="82.5" y="24.5" font-size="18">{{ signed(IN_HAND[card]) }}</text>

    <g v-if="turnsOver(card)" :transform="`translate(${24 - 13 * turnsOver(card)} 112)`">
      <g v-for="eye in turnsOver(card)" :key="eye" :transform="`translate(${26 * eye})`">
        <path class="rule eye" d="M1 0q12-15 24 0Q13 15 1 0z" />
        <circle class="black" cx="13" r="4.5" />
      </g>
    </g>
    <text class="ink name" x="50" :y="turnsOver(card) ? 133 : 130">{{ say(cardName(card)) }}</text>
  </svg>
</template>

<style scoped>
svg {
  --stock: var(--prohis-cream);
  --ink: var(--prohis-navy);
  font-weight: 700;
  text-anchor: middle;
}
.legal {
  --ground: var(--prohis-sage);
  --ink: var(--prohis-green);
}
.illegal {
  --stock: var(--prohis-black);
  --ground: var(--prohis-wine);
  --ink: var(--prohis-gold);
}
.lieutenant {
  --ground: var(--prohis-sky);
}
.captain {
  --ground: var(--prohis-blue);
}
.inspector {
  --ground: var(--prohis-gold);
}
.stock {
  fill: var(--stock);
  stroke: var(--prohis-bark);
}
.illegal .stock {
  stroke: var(--prohis-gold);
  stroke-width: 1.5;
}
.ground {
  fill: var(--ground);
}
.rays {
  fill: var(--prohis-cream);
  opacity: 0.3;
}
.illegal .rays {
  fill: var(--prohis-red);
  opacity: 0.6;
}
.rule {
  fill: none;
  stroke: var(--ink);
  stroke-width: 1.6;
}
.held,
.eye {
  fill: var(--stock);
}
.ink {
  fill: var(--ink);
}
.stored {
  fill: var(--stock);
  font-size: 26px;
}
.name {
  font-size: 10px;
  letter-spacing: 0.4px;
  text-transform: uppercase;
}
</style>
