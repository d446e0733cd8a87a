<script setup lang="ts">
import type { Portrait } from '#engine/core/cast'
import type { Prompt } from '#engine/games/prohis/schemas'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import { seatColour } from '#renderer/ui/seats'
import FlatbedTruck from '../art/FlatbedTruck.vue'
import ConvoyCrates from './ConvoyCrates.vue'
import type { RoadState } from './road-state'

defineProps<{ road: RoadState; prompt: Prompt | null; driver: Portrait }>()
</script>

<template>
  <div class="truck" :class="[road.outcome, { loading: road.loading }]">
    <FlatbedTruck :style="{ '--paint': seatColour(road.shipper) }" />
    <PlayerPortrait class="driver" :portrait="driver" :seat="road.shipper" />
    <ConvoyCrates class="bed" :road :prompt />
  </div>
</template>

<style scoped>
.truck {
  --card: calc(var(--u) * 49.5);
}
.truck:where(:not(.loading)) {
  animation: roll-up 0.9s ease-out;
}
.loading {
  translate: max(var(--u) * -110, (var(--u) * 358 - 100cqw) / 2);
  animation: park var(--slow) var(--ease);
}
.driver {
  --portrait: calc(var(--u) * 32);
  position: absolute;
  top: calc(var(--u) * 19);
  left: calc(var(--u) * 211);
}
.bed {
  position: absolute;
  bottom: 32%;
  left: calc(var(--u) * 2);
  justify-content: end;
  width: calc(var(--u) * 204);
}

/* Without motion the truck stays for as long as its scene, so that the outcome can be read. */
@media (prefers-reduced-motion: no-preference) {
  .wavedThrough,
  .bribed,
  .cleared,
  .informant {
    animation: drive-off var(--scene) ease-in forwards;
  }
  .seized .bed {
    animation: confiscate var(--scene) forwards;
  }
}
@keyframes park {
  from {
    transform: translateX(-60cqw);
  }
}
@keyframes roll-up {
  from {
    transform: translateX(calc(var(--u) * -110));
  }
}
@keyframes drive-off {
  35% {
    transform: none;
  }
  to {
    transform: translateX(110cqw);
  }
}
@keyframes confiscate {
  55% {
    opacity: 1;
  }
  65%,
  to {
    opacity: 0;
  }
}
</style>
