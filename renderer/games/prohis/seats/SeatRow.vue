<script setup lang="ts">
import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import type { Event, View } from '#engine/games/prohis/schemas'
import { score } from '#engine/games/prohis/score'
import type { Player } from '#engine/protocol/host-messages'
import { useSecretsStore } from '#renderer/table/secrets/store'
import { stableComputed } from '#renderer/table/stable'
import { drawnLately } from '../road/memory'
import { useSay } from '../words'
import SeatPlate from './SeatPlate.vue'

const { view, players, events, shipper } = defineProps<{
  view: View
  players: readonly Player[]
  events: readonly Event[]
  shipper: Seat
}>()
const say = useSay()
const secrets = useSecretsStore()

/** Clockwise from the viewer. */
const plates = stableComputed(() =>
  everySeat(players.length).map((step) => {
    const seat = ((view.seat ?? 0) + step) % players.length
    const own = seat === view.seat
    const shown = view.shown?.[seat]
    const { hand, warehouse } = shown ?? (own && !secrets.covered ? view : {})
    return {
      seat,
      own,
      shown,
      sizes: { hand: at(view.handSizes, seat), warehouse: at(view.warehouseSizes, seat) },
      fortune: hand && warehouse ? score({ hand, warehouse }) : null,
      drawn: shown ? [] : drawnLately(events, seat),
      awaited: view.awaited.includes(seat),
      onTurn: seat === shipper && !view.result,
    }
  }),
)
</script>

<template>
  <div class="seats" :class="{ full: plates.length > 5 }" role="group" :aria-label="say('players')">
    <SeatPlate
      v-for="plate in plates"
      :key="plate.seat"
      v-bind="plate"
      :player="at(players, plate.seat)"
    />
  </div>
</template>
