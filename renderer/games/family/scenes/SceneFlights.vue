<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Event } from '#engine/games/family/schemas'
import CardFace from '../art/CardFace.vue'
import GameIcon from '../art/GameIcon.vue'
import { glide, isMotionWelcome } from './glide'
import { flightsOf } from './staging'

const STAGGER_MS = 70

const { event } = defineProps<{ event: Event }>()
const flights = isMotionWelcome() ? flightsOf(event) : []
const sky = useTemplateRef('sky')

function boxOf(anchor: string): DOMRect | undefined {
  return document.querySelector(`[data-anchor=${anchor}]`)?.getBoundingClientRect()
}

onMounted(() => {
  for (const [index, flight] of flights.entries()) {
    const [flyer, from, to] = [sky.value?.children[index], boxOf(flight.from), boxOf(flight.to)]
    if (flyer && from && to) glide(flyer, from, to, index * STAGGER_MS)
  }
})
</script>

<template>
  <Teleport to="body">
    <div ref="sky" aria-hidden="true">
      <div v-for="({ what }, index) in flights" :key="index" class="flyer">
        <GameIcon v-if="what === 'cash'" name="cash" />
        <CardFace v-else :card="what" />
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.flyer {
  position: fixed;
  top: 0;
  left: 0;
  z-index: var(--z-scene);
  opacity: 0;
  /* Or one that is unseen as it sets off is flown by the main thread. */
  will-change: transform, opacity;
  color: var(--good);
  font-size: 2.2rem;
  stroke: var(--felt-950);
  pointer-events: none;
}
</style>
