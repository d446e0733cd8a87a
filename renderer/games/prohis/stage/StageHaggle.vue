<script setup lang="ts">
import { MOST_ANSWERS } from '#engine/games/prohis/cards'
import CardRow from '../cards/CardRow.vue'
import type { RoadState } from '../road/road-state'
import { bribeCards, bribeWorth, money, useSay } from '../words'

defineProps<{ road: RoadState }>()
const say = useSay()
</script>

<!-- The last word in the haggling, in a balloon that points at whoever said it. -->
<template>
  <div class="balloon paper" :class="{ asking: road.offer === undefined }" data-testid="slip">
    <div>
      <p v-if="road.offer">
        {{ say('haggle.offer') }} <b>{{ money(bribeWorth(road.offer)) }}</b>
      </p>
      <p v-else-if="road.offer === null">{{ say('haggle.nothing') }}</p>
      <p v-else>
        {{ say('haggle.price') }} <b>{{ money(road.price ?? 0) }}</b>
      </p>
      <small>{{ say('haggle.answersLeft', { count: MOST_ANSWERS - (road.answers ?? 0) }) }}</small>
    </div>
    <CardRow v-if="road.offer" :cards="bribeCards(road.offer)" />
  </div>
</template>

<style scoped>
.balloon {
  --small-card: 3.2rem;
  --card-figures: none;
  position: absolute;
  top: 1.2rem;
  left: 16rem;
  display: flex;
  align-items: center;
  gap: 1rem;
  max-width: 34rem;
  padding: 0.6rem 1.2rem;
  border-radius: 1.2rem;
  box-shadow: var(--shadow-lg);
  animation: speak var(--steady) var(--ease);
}
.balloon > div {
  flex: none;
}
.balloon::after {
  content: '';
  position: absolute;
  top: 50%;
  right: calc(100% - 1px);
  width: 2rem;
  height: 2rem;
  background: inherit;
  clip-path: polygon(100% 0, 100% 70%, 0 100%);
}
.asking {
  right: 16rem;
  left: auto;
}
.asking::after {
  right: auto;
  left: calc(100% - 1px);
  scale: -1 1;
}
p {
  font-size: 2.2rem;
  font-weight: 600;
  line-height: 1.15;
}
b {
  color: var(--accent);
  font-size: 1.3em;
}
small {
  color: var(--text-soft);
  font-size: 1rem;
}
@keyframes speak {
  from {
    opacity: 0;
    scale: 0.6;
  }
}
</style>
