<script setup lang="ts">
import { useId } from 'vue'
import type { Seat } from '#engine/core/game'
import { AREAS, MAP, type Area, type Place } from '#engine/games/family/board'
import { seatColour } from '#renderer/ui/seats'
import coasts from './coasts.json'

defineProps<{
  /** Who controls each area, in the order of `AREAS`. */
  controllers: readonly (Seat | null)[]
  /** Where the held piece can go. */
  targets: readonly Place[]
  chosen: Area | null
  /** Where an attack is being weighed, or has just happened. */
  attacked: Area | null
}>()
const emit = defineEmits<{ tap: [area: Area] }>()

/** Each border's arrow: its two ends and its bend, clear of where the pieces stand. */
const ARROWS: Partial<Record<`${Area}-${Area}`, string>> = {
  'britain-north': 'M305 168Q335 112 392 100',
  'britain-west': 'M205 358Q192 390 212 424',
  'west-central': 'M345 452Q368 406 412 392',
  'west-africa': 'M205 690Q194 718 205 746',
  'north-central': 'M520 226Q509 256 521 286',
  'central-east': 'M664 348Q716 334 760 368',
  'italy-central': 'M522 560Q511 530 522 500',
}
const arrows = AREAS.flatMap((area) =>
  MAP[area].borders.flatMap((next) => ARROWS[`${area}-${next}`] ?? []),
)

/** The sea is ruled with lines that follow the shore. Each is a band, less a narrower one. */
const WATERLINES = [
  { width: 38, line: '#10242a', water: '#061114' },
  { width: 22, line: '#173037', water: '#071518' },
  { width: 10, line: '#224048', water: '#09191d' },
]

const id = useId()
const viewBox = `0 0 ${coasts.width} ${coasts.height}`
</script>

<template>
  <svg class="ground" :viewBox preserveAspectRatio="none" aria-hidden="true">
    <defs>
      <g :id="`${id}land`">
        <path v-for="area in AREAS" :id="id + area" :key="area" :d="coasts.areas[area]" />
        <path :d="coasts.beyond" />
      </g>
    </defs>
    <template v-for="{ width, line, water } in WATERLINES" :key="width">
      <use :href="`#${id}land`" :stroke="line" :stroke-width="width" />
      <use :href="`#${id}land`" :stroke="water" :stroke-width="width - 3" />
    </template>
    <use :href="`#${id}land`" fill="#222423" stroke="#a17c34" stroke-width="1.600" />
    <path :d="coasts.beyond" fill="#121a1b" stroke="#3d3a2a" stroke-width="1.800" />
    <path :d="coasts.graticule" stroke="#d9b05a" stroke-width=".8" opacity=".13" />
    <g transform="translate(62 425)" stroke="#a17c34">
      <circle r="28" />
      <circle r="23" stroke-width="3" stroke-dasharray="1 3.9" />
      <path d="M0-44 7-7 44 0 7 7 0 44-7 7-44 0-7-7z" fill="#071518" />
      <path d="M0-44 7-7 0 0zM44 0 7 7 0 0zM0 44-7 7 0 0zM-44 0-7-7 0 0z" fill="#a17c34" />
    </g>
  </svg>
  <svg class="control" :viewBox preserveAspectRatio="none" aria-hidden="true">
    <template v-for="(area, index) in AREAS" :key="area">
      <use
        v-if="typeof controllers[index] === 'number'"
        :href="`#${id}${area}`"
        :style="{ color: seatColour(controllers[index]) }"
        :data-controlled="area"
      />
    </template>
  </svg>
  <svg :viewBox preserveAspectRatio="none" aria-hidden="true">
    <marker
      :id="`${id}head`"
      viewBox="0 0 10 10"
      refX="5"
      refY="5"
      markerWidth="5"
      markerHeight="5"
      orient="auto-start-reverse"
    >
      <path d="M.5 .5l9 4.5-9 4.5 2-4.5z" fill="#ebcb7f" stroke="#071310" stroke-width=".8" />
    </marker>
    <rect v-if="targets.length > 0" class="shade" width="100%" height="100%" />
    <use
      v-for="area in AREAS"
      :key="area"
      :href="`#${id}${area}`"
      class="land"
      :class="{ lit: targets.includes(area), chosen: area === chosen, attacked: area === attacked }"
      :data-drop="area"
      @click="emit('tap', area)"
    />
    <g v-for="d in arrows" :key="d">
      <path :d stroke="#071310" stroke-width="10" />
      <path
        :d
        stroke="#ebcb7f"
        stroke-width="5"
        :marker-start="`url(#${id}head)`"
        :marker-end="`url(#${id}head)`"
      />
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: none;
  stroke-linejoin: round;
}

/* Layers of their own, so that the coasts are not painted again when something moves over them. */
.ground,
.control {
  will-change: transform;
}

.ground {
  background:
    repeating-conic-gradient(at 6.2% 46.2%, rgb(217 176 90 / 0.05) 0 4deg, transparent 0 9deg),
    #050e11;
}

.control use {
  fill: currentColor;
  fill-opacity: 0.3;
  stroke: currentColor;
  stroke-width: 2.4;
}

g {
  pointer-events: none;
}

/* The whole of an area answers a tap, and not only its label. */
.land {
  pointer-events: fill;
}

.shade {
  fill: rgb(2 7 8 / 0.66);
}

.lit {
  fill: rgb(255 222 150 / 0.4);
  cursor: pointer;
}

.lit,
.chosen {
  stroke: #fffbe6;
  stroke-width: 4;
}

.attacked {
  fill: rgb(200 24 24 / 0.62);
}
</style>
