<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { stableComputed } from '#renderer/table/stable'
import { useSay, useTable } from '../table'
import AtlasPlate from './AtlasPlate.vue'
import { provideMapDraft, type MapDraft } from './draft'
import MapKey from './MapKey.vue'
import MapSpot from './MapSpot.vue'
import { slidePieces } from './slides'
import type { Spot } from './survey'

/** In reading order. The labels stand as on the author's grid, three by three. */
const SPOTS: [Spot, Record<string, string>][] = [
  ['britain', { left: '19%', top: '18%' }],
  ['north', { left: '53.5%', top: '3.5%' }],
  ['committee', { right: '1.2%', top: '1.4%', minHeight: '27%' }],
  ['west', { left: '21%', top: '49%' }],
  ['central', { left: '53.5%', top: '33.5%' }],
  ['east', { left: '84%', top: '42%' }],
  ['africa', { left: '8%', top: '82%' }],
  ['italy', { left: '53.5%', top: '63.5%' }],
  ['unemployed', { right: '1.2%', bottom: '1.4%' }],
]
const NAMES = SPOTS.map(([spot]) => spot)
const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }

const { draft } = defineProps<{ draft: MapDraft }>()
provideMapDraft(draft)
const { board } = useTable()
const say = useSay()
slidePieces(useTemplateRef('plate'), () => draft.pieces)

const lit = stableComputed(() => (draft.held === null ? [] : draft.targets))

/** Where a blow is being weighed, or has just fallen. */
const front = computed(() => {
  const event = board.scene?.event
  const struck = event?.type === 'attacked' || event?.type === 'liquidated' ? event.area : null
  return draft.front ?? struck
})

function walk(event: KeyboardEvent): void {
  const spots = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[data-spot]')]
  const from = spots.indexOf(event.target as HTMLElement)
  const stride = STRIDES[event.key]
  if (from < 0 || !stride) return
  event.preventDefault()
  spots[from + stride]?.focus()
}
</script>

<template>
  <section class="europe" :aria-label="say('map.title')" data-coach="map" @keydown="walk">
    <div ref="plate" class="plate">
      <AtlasPlate :lit :front @tap="draft.tap" />
      <MapKey :spots="NAMES" />
      <MapSpot v-for="[spot, style] in SPOTS" :key="spot" :spot :style :data-coach="spot" />
    </div>
  </section>
</template>

<style scoped>
.europe {
  container-type: size;
  isolation: isolate;
}

.plate {
  position: relative;
  height: 100%;
  overflow: hidden;
  box-shadow: var(--shadow-lg);
  color: var(--ink);
  font-size: calc(6px + 1.6cqmin);
}

/* The neat line of an atlas plate, chequered by degrees. */
.plate::after {
  --degrees: var(--ink-soft) 0 5%, var(--cream) 0 10%;
  --rule: calc(1px + 0.4cqmin);
  content: '';
  position: absolute;
  inset: 0;
  border: 1px solid var(--brass-600);
  background:
    repeating-linear-gradient(90deg, var(--degrees)) top / 100% var(--rule) no-repeat,
    repeating-linear-gradient(90deg, var(--degrees)) bottom / 100% var(--rule) no-repeat,
    repeating-linear-gradient(var(--degrees)) left / var(--rule) 100% no-repeat,
    repeating-linear-gradient(var(--degrees)) right / var(--rule) 100% no-repeat;
  pointer-events: none;
}
</style>
