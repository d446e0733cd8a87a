<script setup lang="ts">
import { computed } from 'vue'
import type { Card } from '#engine/games/prohis/cards'
import CardFace from '../art/CardFace.vue'
import { useSay } from '../words'

const MOST_DRAWN = 5

const { count, taken = 0 } = defineProps<{
  card: Card
  count: number
  /** How many of them a draft has taken. They leave a shadow, so that nothing moves. */
  taken?: number
}>()
const say = useSay()
const layers = computed(() => Math.min(count, MOST_DRAWN))
const left = computed(() => count - taken)
</script>

<!-- Cards of one kind, each `--card` wide, fanned across whatever width they are given. -->
<template>
  <span class="card-pile">
    <CardFace
      v-for="layer in layers"
      :key="layer"
      :card
      :class="{ gone: layer <= layers - left }"
      :style="{ '--along': (layer - 1) / (layers - 1 || 1) }"
    />
    <b v-if="count > 1" class="count">{{
      taken ? say('takenOf', { taken, count }) : `×${count}`
    }}</b>
  </span>
</template>

<style scoped>
.card-pile {
  position: relative;
  display: block;
  min-width: var(--card);
  height: calc(var(--card) * 1.4);
}
svg {
  position: absolute;
  left: calc(var(--along) * (100% - var(--card)));
  width: var(--card);
  border-radius: 7% / 5%;
  box-shadow: -1px 1px 3px rgb(0 0 0 / 0.55);
}
.gone {
  filter: brightness(0.4);
}
.count {
  position: absolute;
  right: -2px;
  bottom: -3px;
  padding: 0 0.3em;
  border: 1px solid var(--brass-400);
  border-radius: 1em;
  background: var(--felt-950);
  color: var(--cream);
  font-size: max(var(--text-xs), var(--card) * 0.18);
  line-height: 1.25;
  white-space: nowrap;
}
</style>
