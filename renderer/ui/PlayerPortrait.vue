<script setup lang="ts">
import type { Portrait } from '#engine/core/cast'
import type { Seat } from '#engine/core/game'
import { seatColour } from './seats'

defineProps<{
  portrait: Portrait
  /** Paints the backdrop in that seat's colour. */
  seat?: Seat | null
  /** A CSS length. Without one it is `--portrait`, or else 2.5rem. */
  size?: string
}>()

const PICTURES = import.meta.glob<string>('./portraits/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
})
</script>

<template>
  <img
    class="player-portrait"
    :src="PICTURES[`./portraits/${portrait}.svg`]"
    alt=""
    draggable="false"
    :style="{
      '--portrait': size,
      backgroundColor: typeof seat === 'number' ? seatColour(seat) : undefined,
    }"
  />
</template>

<style>
:where(.player-portrait) {
  display: block;
  flex: none;
  width: var(--portrait, 2.5rem);
  height: var(--portrait, 2.5rem);
  border-radius: 50%;
  background: var(--brass-400);
  box-shadow:
    0 0 0 1px var(--felt-950),
    0 0 0 2px var(--brass-600);
}
</style>
