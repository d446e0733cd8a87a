<script setup lang="ts">
import type { Seat } from '#engine/core/game'
import type { View } from '#engine/games/prohis/schemas'
import StageFace from '#renderer/stage/StageFace.vue'
import type { Appearance } from '#renderer/table/contract'
import CardBack from '../art/CardBack.vue'
import CardFace from '../art/CardFace.vue'
import { cardName, useSay } from '../words'

defineProps<{ view: View; seat: Seat; player: Appearance }>()
const say = useSay()
</script>

<!-- Between convoys: who is on turn, and what they can draw. -->
<template>
  <div class="stage-market">
    <StageFace :key="seat" class="drawer" :player :seat :part="say('stage.onTurn')" awaited />
    <ul :aria-label="say('market')">
      <li class="deck">
        <span class="card" data-spot="deck"><CardBack v-if="view.deck > 0" /></span>
        {{ say('deck', { count: view.deck }) }}
      </li>
      <li v-for="(card, slot) in view.display" :key="slot">
        <span class="card" :data-spot="`slot-${slot}`">
          <CardFace v-if="card" :key="card" class="face" :card />
        </span>
        <span v-if="card" class="sr-only">{{ say(cardName(card)) }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.stage-market {
  display: flex;
  align-items: center;
  justify-content: space-evenly;
  border: 2px solid var(--brass-600);
  border-radius: var(--radius-lg);
  background: radial-gradient(ellipse at 60% 45%, var(--felt-600), var(--felt-900) 75%);
}
.drawer {
  --portrait: 11rem;
  width: 14rem;
  animation: enter var(--slow) var(--ease);
}
ul {
  --card-names: inline;
  --card-name-size: 11.7px;
  display: flex;
  gap: 0.8rem;
}
li {
  width: 8.6rem;
  font-weight: 500;
  text-align: center;
}
.deck {
  margin-right: 1rem;
}
.card {
  display: block;
  height: calc(8.6rem * 1.4);
  margin-bottom: 0.6rem;
  border-radius: 0.6rem;
  background: var(--well);
}
svg {
  border-radius: inherit;
  box-shadow: var(--shadow-lg);
}
.deck svg {
  box-shadow:
    0.1rem 0.1rem var(--ink-soft),
    0.2rem 0.2rem var(--cream-dark),
    0.3rem 0.3rem var(--ink-soft),
    0.4rem 0.4rem var(--cream-dark);
}
.face {
  animation: refill var(--slow) var(--ease);
}
@keyframes refill {
  0%,
  40% {
    transform: scaleX(0);
  }
}
@keyframes enter {
  from {
    opacity: 0;
    translate: -3rem;
  }
}
</style>
