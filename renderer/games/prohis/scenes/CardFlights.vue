<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import CardBack from '../art/CardBack.vue'
import CardFace from '../art/CardFace.vue'
import CargoCrate from '../art/CargoCrate.vue'
import type { Flight } from './flights'

const LONGEST_MS = 600

const { flights, duration } = defineProps<{ flights: Flight[]; duration: number }>()
const sky = useTemplateRef('sky')

/** The middle of a spot, unless this layout hides it. */
function placeOf(spot: string, layer: Element): string | undefined {
  const box = layer.parentElement?.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect()
  if (!box?.width) return undefined
  const { x, y } = layer.getBoundingClientRect()
  return `translate(${box.x + box.width / 2 - x}px, ${box.y + box.height / 2 - y}px)`
}

onMounted(() => {
  const layer = sky.value
  if (!layer || matchMedia('(prefers-reduced-motion: reduce)').matches) return
  for (const [index, { from, to, start }] of flights.entries()) {
    const [origin, target] = [placeOf(from, layer), placeOf(to, layer)]
    if (!origin || !target) continue
    const delay = start * duration
    layer.children[index]?.animate(
      {
        transform: [origin, `${target} rotate(${index % 2 ? -8 : 8}deg) scale(0.7)`],
        opacity: [1, 1, 1, 1, 1, 1, 0],
      },
      { delay, duration: Math.min(LONGEST_MS, duration - delay), easing: 'ease-in-out' },
    )
  }
})
</script>

<template>
  <div ref="sky" class="flights">
    <div v-for="({ face }, index) in flights" :key="index" class="flight">
      <CardBack v-if="face === 'back'" />
      <CargoCrate v-else-if="face === 'crate'" />
      <CardFace v-else :card="face" />
    </div>
  </div>
</template>

<style scoped>
.flights {
  position: absolute;
  inset: 0;
  z-index: var(--z-scene);
  overflow: hidden;
  pointer-events: none;
}
.flight {
  position: absolute;
  width: var(--card);
  margin: calc(var(--card) * -0.7) calc(var(--card) * -0.5);
  border-radius: 7% / 5%;
  box-shadow: var(--shadow-lg);
  opacity: 0;
  /* Or a card that is unseen as it sets off is flown by the main thread. */
  will-change: transform, opacity;
}
</style>
