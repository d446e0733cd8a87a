<script setup lang="ts">
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { clockwise } from '#engine/games/family/board'
import type { View } from '#engine/games/family/schemas'
import type { Player } from '#engine/protocol/host-messages'
import { stableComputed } from '#renderer/table/stable'
import { useSay } from '../context'
import { figuresOf } from './figures'
import SeatPlate from './SeatPlate.vue'

/** The viewer's plate comes first. Each plate adapts to the width that the grid gives it. */
const { view, players } = defineProps<{ view: View; players: readonly Player[] }>()
const emit = defineEmits<{ open: [seat: Seat] }>()
const say = useSay()

const plates = stableComputed(() =>
  clockwise(view.seat ?? 0, view.cash.length).map((seat) => ({
    seat,
    player: at(players, seat),
    figures: figuresOf(view, seat),
    awaited: view.awaited.includes(seat),
    own: seat === view.seat,
  })),
)

function open(seat: Seat): void {
  emit('open', seat)
}
</script>

<template>
  <div class="seats seat-plates" role="group" :aria-label="say('seat.all')" data-coach="seats">
    <SeatPlate v-for="plate in plates" :key="plate.seat" v-bind="plate" @open="open" />
  </div>
</template>

<style>
:where(.seat-plates) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(3.6rem, 1fr));
  gap: 3px;
}
</style>
