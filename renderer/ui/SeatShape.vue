<script setup lang="ts">
import type { Seat } from '#engine/core/game'
import { seatColour, seatShape } from './seats'

defineProps<{ seat: Seat }>()
</script>

<template>
  <svg class="seat-shape" viewBox="-2 -2 28 28" aria-hidden="true">
    <path :d="seatShape(seat)" :style="{ fill: seatColour(seat) }" />
  </svg>
</template>

<style>
:where(.seat-shape) {
  flex: none;
  overflow: visible;
  width: 0.95em;
  height: 0.95em;
  vertical-align: -0.12em;
  stroke: var(--felt-950);
  stroke-width: 4;
  stroke-linejoin: round;
  paint-order: stroke;
}
</style>
