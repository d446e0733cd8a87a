<script setup lang="ts">
import { computed } from 'vue'
import type { Card } from '../../../engine/games/prohis/cards'
import CardFace from './art/CardFace.vue'

const MOST_DRAWN = 5

const { count } = defineProps<{ card: Card; count: number }>()
const layers = computed(() => Math.min(Math.max(count, 1), MOST_DRAWN))
</script>

<!-- Cards of one kind, each `--card` wide, fanned across whatever width they are given. -->
<template>
  <span class="card-pile" :class="{ gone: count === 0 }">
    <CardFace
      v-for="layer in layers"
      :key="layer"
      :card
      :style="{ '--along': (layer - 1) / (layers - 1 || 1) }"
    />
    <b v-if="count > 1" class="count">{{ `×${count}` }}</b>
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
  opacity: 0.25;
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
}
</style>
