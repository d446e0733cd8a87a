<script setup lang="ts">
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import SeatName from '../panel/SeatName.vue'
import { useBoard } from '../context'

defineProps<{ seat: Seat }>()
const { board } = useBoard()
</script>

<template>
  <div class="scene-face">
    <PlayerPortrait :portrait="at(board.players, seat).portrait" :seat size="2.8em" />
    <SeatName :seat />
    <b v-if="$slots.default"><slot /></b>
  </div>
</template>

<style>
:where(.scene-face) {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.15em;
  min-width: 0;
}

.scene-face .seat-name {
  max-width: 8em;
}

.scene-face > b {
  color: var(--accent);
  font-size: 1.3em;
  line-height: 1.1;
}
</style>
