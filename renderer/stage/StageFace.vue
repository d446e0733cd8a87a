<script setup lang="ts">
import type { Seat } from '#engine/core/game'
import type { Appearance } from '../table/contract'
import PlayerName from '../ui/PlayerName.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import SeatShape from '../ui/SeatShape.vue'

defineProps<{
  player: Appearance
  seat: Seat
  /** Their part in this moment, such as Chairman. */
  part?: string
  /** The table is waiting for them. */
  awaited?: boolean
}>()
</script>

<!-- A player to be seen from a sofa. `--portrait` sets the size. -->
<template>
  <div class="stage-face" :class="{ awaited }" :data-seat-badge="seat">
    <span v-if="part" class="eyebrow">{{ part }}</span>
    <PlayerPortrait :portrait="player.portrait" :seat />
    <span class="name"><SeatShape :seat /><PlayerName :name="player.name" /></span>
    <slot />
  </div>
</template>

<style scoped>
.stage-face {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 0.35rem;
  min-width: 0;
  text-align: center;
}

img {
  box-shadow:
    0 0 0 0.12rem var(--felt-950),
    0 0 0 0.24rem var(--brass-600),
    var(--shadow-lg);
}

.awaited img {
  box-shadow:
    0 0 0 0.12rem var(--felt-950),
    0 0 0 0.32rem var(--brass-200),
    0 0 2rem 0.5rem var(--brass-400);
}

.name {
  display: flex;
  align-items: center;
  gap: 0.3em;
  max-width: 100%;
  font-size: max(1rem, var(--portrait) * 0.16);
  font-weight: 600;
  line-height: 1.2;
}
</style>
