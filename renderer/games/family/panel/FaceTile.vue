<script setup lang="ts">
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import { useBoard } from '../context'
import PickTile from './PickTile.vue'
import SeatName from './SeatName.vue'

defineProps<{ seat: Seat; pressed: boolean }>()
const { board } = useBoard()
</script>

<template>
  <PickTile :pressed :data-face="seat">
    <span class="face">
      <PlayerPortrait :portrait="at(board.players, seat).portrait" :seat size="2rem" />
      <slot name="beside" />
    </span>
    <SeatName :seat />
    <slot />
  </PickTile>
</template>

<style scoped>
.face {
  --card: 1.4rem;
  display: flex;
  align-items: center;
  gap: 3px;
  margin-top: 2px;
}
</style>
