<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import { AREAS, controller, MAP, piecesAt, seatsIn, strengthOf } from '#engine/games/family/board'
import type { Area } from '#engine/games/family/board'
import type { Event, View } from '#engine/games/family/schemas'
import type { Appearance } from '#renderer/table/contract'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import { seatColour } from '#renderer/ui/seats'
import SeatShape from '#renderer/ui/SeatShape.vue'
import { useSay } from '../context'
import MapLand from '../map/MapLand.vue'
import { money, placeName } from '../words'
import { displayName } from '#renderer/locales/names'

/** The top and the middle of each area's label, in percent. */
const PLACES: Record<Area, [top: number, left: number]> = {
  britain: [18, 18],
  north: [3, 55],
  west: [49, 19],
  central: [33, 53],
  east: [43, 84],
  africa: [80, 24],
  italy: [63, 54],
}

const { view, event } = defineProps<{
  view: View
  event: Event | undefined
  players: readonly Appearance[]
}>()
const say = useSay()

const controllers = computed(() => AREAS.map((area) => controller(view.pieces, area)))
/** The areas that the scene on stage is about. */
const touched = computed(() => {
  if (event?.type === 'assigned') return event.moves.map(({ to }) => to)
  return event && 'area' in event ? [event.area] : []
})
</script>

<!-- From a sofa nobody counts pieces, so each family is a face and its strength. -->
<template>
  <section class="stage-map" :aria-label="say('map.title')">
    <MapLand :controllers :targets="[]" :chosen="null" :attacked="null" />
    <div
      v-for="area in AREAS"
      :key="area"
      class="area"
      :class="{ touched: touched.includes(area) }"
      :style="{ top: `${PLACES[area][0]}%`, left: `${PLACES[area][1]}%` }"
    >
      <h3>
        {{ say(placeName(area)) }} <b>{{ money(MAP[area].income) }}</b>
      </h3>
      <ul>
        <li
          v-for="seat in seatsIn(view.pieces, area)"
          :key="seat"
          :style="{ '--family': seatColour(seat) }"
        >
          <PlayerPortrait :portrait="at(players, seat).portrait" :seat />
          <span class="sr-only">{{ displayName(at(players, seat).name) }}</span>
          <b><SeatShape :seat />{{ strengthOf(piecesAt(view.pieces, seat, area)) }}</b>
        </li>
      </ul>
    </div>
  </section>
</template>

<style scoped>
.stage-map {
  position: relative;
  overflow: hidden;
  border: 0.25rem double var(--brass-600);
  border-radius: var(--radius);
}
.area {
  --portrait: 2.2rem;
  position: absolute;
  display: grid;
  justify-items: center;
  gap: 0.3rem;
  translate: -50%;
}
h3 {
  padding: 0 0.6rem;
  border: 1px solid var(--brass-600);
  background: var(--felt-950);
  font-size: 1.1rem;
  white-space: nowrap;
}
h3 b {
  color: var(--accent);
}
.touched h3 {
  box-shadow: 0 0 1.2rem 0.4rem var(--brass-400);
}
ul {
  display: flex;
  gap: 0.2rem;
}
li {
  display: grid;
  justify-items: center;
  animation: arrive var(--steady) var(--ease);
}
li b {
  display: flex;
  align-items: center;
  gap: 0.1em;
  margin-top: -0.3rem;
  padding: 0 0.25em;
  border: 2px solid var(--family);
  border-radius: 0.4em;
  background: var(--felt-950);
  font-size: 1.2rem;
  line-height: 1.1;
}
li b svg {
  font-size: 0.6em;
}
@keyframes arrive {
  from {
    scale: 0;
  }
}
</style>
