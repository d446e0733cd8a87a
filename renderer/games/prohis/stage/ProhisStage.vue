<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Event, View } from '#engine/games/prohis/schemas'
import type { StageProps } from '#renderer/table/contract'
import SeatBadge from '#renderer/ui/SeatBadge.vue'
import CardRow from '../cards/CardRow.vue'
import { drawnLately } from '../road/memory'
import { parked, roadInSuspense, roadOf } from '../road/road-state'
import CardFlights from '../scenes/CardFlights.vue'
import { flightsOf } from '../scenes/flights'
import { useSay } from '../words'
import DeckClock from './DeckClock.vue'
import StageCheckpoint from './StageCheckpoint.vue'
import StageMarket from './StageMarket.vue'

const { view, scene, revealed } = defineProps<StageProps<View, Event>>()
const say = useSay()

const road = computed(() =>
  scene && !revealed ? roadInSuspense(scene) : roadOf(view, scene, null),
)
const onTurn = computed(() => (road.value ?? parked(view, scene)).shipper)
</script>

<template>
  <div class="prohis-stage" :style="{ '--seats': players.length }" data-testid="prohis-stage">
    <DeckClock :left="view.deck" :events />
    <StageCheckpoint
      v-if="road"
      :road
      :players
      :awaited="scene?.suspense === undefined ? view.awaited : []"
      :leaves-in="scene ? scene.duration - (scene.suspense ?? 0) : undefined"
    />
    <StageMarket v-else :view :seat="onTurn" :player="at(players, onTurn)" />
    <ul class="seats" :aria-label="say('players')">
      <li
        v-for="(player, seat) in players"
        :key="seat"
        :class="{ 'on-turn': seat === onTurn }"
        :data-spot="`seat-${seat}`"
      >
        <SeatBadge :player :seat :awaited="!scene && view.awaited.includes(seat)" />
        <div class="holdings">
          <p>
            <span
              ><b>{{ view.handSizes[seat] }}</b> {{ say('inHand') }}</span
            >
            <span
              ><b>{{ view.warehouseSizes[seat] }}</b> {{ say('inWarehouse') }}</span
            >
          </p>
          <CardRow :cards="drawnLately(events, seat)" />
        </div>
      </li>
    </ul>
    <CardFlights
      v-if="scene && revealed"
      :key="scene.id"
      :flights="flightsOf(scene.event, null)"
      :duration="scene.duration - (scene.suspense ?? 0)"
    />
  </div>
</template>

<style scoped>
.prohis-stage {
  --card: 5rem;
  --card-names: none;
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.6rem;
  height: 100%;
}
.seats {
  --portrait: 2.2rem;
  --small-card: 1.7rem;
  --card-figures: none;
  display: grid;
  grid-template-columns: repeat(var(--seats), minmax(0, 16rem));
  justify-content: center;
  gap: 0.5rem;
}
.flights {
  --card-figures: none;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.3rem 0.5rem;
  border: 2px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
}
.on-turn {
  border-color: var(--brass-300);
  background: linear-gradient(rgb(217 176 90 / 0.22), transparent) var(--well);
}
.holdings {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
}
p {
  display: grid;
  flex: none;
  color: var(--text-soft);
  line-height: 1.2;
}
b {
  color: var(--text);
}
</style>
