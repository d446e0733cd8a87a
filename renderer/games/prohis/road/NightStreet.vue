<script setup lang="ts">
import { at } from '#engine/core/at'
import type { Prompt } from '#engine/games/prohis/schemas'
import type { Appearance } from '#renderer/table/contract'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import UiExplain from '#renderer/ui/UiExplain.vue'
import CardFace from '../art/CardFace.vue'
import CheckpointBooth from '../art/CheckpointBooth.vue'
import NightSky from '../art/NightSky.vue'
import StreetFront from '../art/StreetFront.vue'
import { cardName, cardText, useSay } from '../words'
import ConvoyTruck from './ConvoyTruck.vue'
import type { RoadState } from './road-state'

defineProps<{
  road: RoadState
  prompt: Prompt | null
  players: readonly Appearance[]
  /** How long a convoy that has met its fate has left on stage. */
  leavesIn: number | undefined
}>()
const say = useSay()
</script>

<!-- The truck at the checkpoint. It fills its parent, and shows at least `--across` units of it. -->
<template>
  <div class="night" :class="{ raid: road.outcome === 'seized' }">
    <NightSky />
    <div class="street">
      <StreetFront class="front" />
      <CheckpointBooth
        class="booth"
        data-spot="booth"
        :open="!!road.outcome && road.outcome !== 'seized'"
      />
      <ConvoyTruck
        :key="road.shipper"
        :road
        :prompt
        :style="{ '--scene': `${leavesIn ?? 0}ms` }"
        :driver="at(players, road.shipper).portrait"
      />
      <UiExplain
        v-if="road.controller"
        :key="road.controller"
        class="controller"
        :aria-label="say(cardName(road.controller))"
        :text="say(cardText(road.controller))"
      >
        <CardFace :card="road.controller" />
      </UiExplain>
      <PlayerPortrait
        v-if="road.officer !== undefined"
        class="officer"
        :portrait="at(players, road.officer).portrait"
        :seat="road.officer"
      />
    </div>
    <div class="sky"><slot /></div>
  </div>
</template>

<style scoped>
/* Out of the flow, or each measuring of the rows would restyle the whole street at a trial size. */
.night {
  position: absolute;
  inset: 0;
  contain: strict;
  overflow: clip;
  container-type: size;
}
/* The drawings' unit: truck and booth together are 358 wide. */
.night > * {
  --u: min(100cqw / var(--across, 358), max(0.9px, 100cqh / 172));
  position: absolute;
}
.raid::after {
  content: '';
  position: absolute;
  inset: 0;
  box-shadow: inset 0 0 40cqh 4cqh var(--prohis-red);
  pointer-events: none;
  animation: siren 350ms 3 alternate;
}
.street {
  inset: auto 0 calc(var(--u) * 6);
  width: calc(var(--u) * 358);
  height: calc(var(--u) * 130);
  margin: auto;
}
.street > * {
  position: absolute;
  bottom: 0;
}
.front {
  width: 100%;
}
.booth {
  right: 0;
  width: calc(var(--u) * 72);
}
.truck {
  width: calc(var(--u) * 290);
}
.controller {
  right: calc(var(--u) * 15);
  bottom: calc(var(--u) * 31);
  width: calc(var(--u) * 50);
  animation: slam var(--steady) var(--ease);
}
.controller svg {
  width: 100%;
}
.officer {
  --portrait: calc(var(--u) * 28);
  right: calc(var(--u) * 26);
  bottom: calc(var(--u) * 101);
  animation: slam var(--slow) var(--ease);
}
/* Just above the crates, or over them where the sky is low. */
.sky {
  inset: 4px 4px auto;
  display: flex;
  align-items: flex-end;
  justify-content: center;
  min-height: calc(100cqh - var(--u) * 122);
  pointer-events: none;
}
@keyframes slam {
  from {
    opacity: 0;
    transform: scale(1.7);
  }
}
@keyframes siren {
  from {
    opacity: 0.2;
  }
}
</style>
