<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '#engine/core/game'
import { seatColour, seatShape } from '#renderer/ui/seats'
import { FIGURES, type Figure } from './figures'

const { kind, owner = null } = defineProps<{ kind: Figure; owner?: Seat | null }>()
const colour = computed(() => (owner === null ? '#a9a79c' : seatColour(owner)))
const wearsShape = computed(() => kind === 'boss' || kind === 'lieutenant')
</script>

<template>
  <svg class="piece-figure" viewBox="0 0 32 40" aria-hidden="true">
    <path
      v-for="[d, paint] in FIGURES[kind]"
      :key="d"
      :d
      :style="{ fill: paint === 'coat' ? colour : paint }"
    />
    <path
      v-if="owner !== null && wearsShape"
      :d="seatShape(owner)"
      class="shape"
      transform="translate(8.8 23.5) scale(.6)"
    />
  </svg>
</template>

<style scoped>
.piece-figure {
  display: block;
  flex: none;
  width: var(--piece, 1.75rem);
  overflow: visible;
  stroke: var(--ink);
  stroke-width: 1.1;
  stroke-linejoin: round;
}

.shape {
  fill: var(--ink);
}
</style>
