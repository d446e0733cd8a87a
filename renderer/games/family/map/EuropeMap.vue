<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { AREAS, controller, type Area } from '#engine/games/family/board'
import type { View } from '#engine/games/family/schemas'
import type { Player } from '#engine/protocol/host-messages'
import { stableComputed } from '#renderer/table/stable'
import { drag } from '../drag'
import { useSay } from '../context'
import { describeSpot } from './describe-spot'
import MapKey from './MapKey.vue'
import MapLand from './MapLand.vue'
import MapSpot from './MapSpot.vue'
import { slidePieces } from './slides'
import { spotModel, SPOTS, threatsOnMap, type MapMarks, type Spot } from './spots'

const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }

/** It fills the size that it is given. With only `view` and `players` it is a map to look at. */
const { view, players, marks, attacked } = defineProps<{
  view: View
  players: readonly Player[]
  marks?: MapMarks
  attacked?: Area | null
}>()
const emit = defineEmits<{
  tap: [spot: Spot, piece?: number]
  lift: [piece: number]
  drop: [spot: Spot]
}>()
const say = useSay()

const pieces = stableComputed(() => marks?.pieces ?? view.pieces)
const spots = stableComputed(() => {
  const drafted = { ...view, pieces: pieces.value }
  const threats = threatsOnMap(drafted, marks)
  return SPOTS.map((spot) => ({
    model: spotModel(drafted, spot, threats, marks),
    lines: describeSpot(drafted, spot, threats),
  }))
})
const controllers = stableComputed(() => AREAS.map((area) => controller(pieces.value, area)))
const targets = stableComputed(() => marks?.targets ?? [])
const descriptions = computed(() => spots.value.map(({ lines }) => lines))
slidePieces(useTemplateRef('sheet'), () => pieces.value)

function pieceUnder({ target }: Event): HTMLElement | null {
  return (target as Element).closest<HTMLElement>('[data-movable]')
}

function tap(click: MouseEvent): void {
  const spot = (click.target as Element).closest<HTMLElement>('[data-spot]')?.dataset.spot
  const piece = pieceUnder(click)?.dataset.movable
  if (spot) emit('tap', spot as Spot, piece === undefined ? undefined : Number(piece))
}

function pickUp(press: PointerEvent): void {
  const pile = pieceUnder(press)
  if (!pile) return
  const lift = (): void => emit('lift', Number(pile.dataset.movable))
  drag(press, { lift, drop: (spot) => emit('drop', spot as Spot) }, pile)
}

function walk(event: KeyboardEvent): void {
  const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[data-spot]')]
  const from = all.indexOf(event.target as HTMLElement)
  const stride = STRIDES[event.key]
  if (from < 0 || !stride) return
  event.preventDefault()
  all[from + stride]?.focus()
}
</script>

<template>
  <section class="europe" :aria-label="say('map.title')" data-coach="map" @keydown="walk">
    <div ref="sheet" class="sheet" @click="tap" @pointerdown="pickUp">
      <MapLand
        :controllers
        :targets
        :chosen="marks?.chosen ?? null"
        :attacked="attacked ?? null"
        @tap="emit('tap', $event)"
      />
      <MapKey :descriptions :players />
      <MapSpot v-for="{ model, lines } in spots" :key="model.spot" :model :lines :players />
    </div>
  </section>
</template>

<style scoped>
.europe {
  container-type: size;
  isolation: isolate;
}

.sheet {
  position: relative;
  height: 100%;
  overflow: hidden;
  color: var(--cream);
  font-size: min(6.5px + 1.5cqmin, 3.6cqw);
}

.sheet::after {
  content: '';
  position: absolute;
  inset: 0;
  border: max(3px, 0.7cqmin) double var(--brass-600);
  pointer-events: none;
}
</style>
