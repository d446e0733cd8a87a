<script setup lang="ts">
import type { Seat } from '#engine/core/game'
import PlayerName from '#renderer/ui/PlayerName.vue'
import SeatShape from '#renderer/ui/SeatShape.vue'
import { useBoard } from '../context'

defineProps<{ seat: Seat }>()
const { board } = useBoard()
</script>

<template>
  <span class="seat-name">
    <SeatShape :seat />
    <PlayerName :name="board.players[seat]?.name ?? ''" />
  </span>
</template>

<style scoped>
.seat-name {
  display: inline-grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.3em;
  min-width: 0;
  max-width: 100%;
  font-weight: 600;
  text-align: start;
}
</style>
