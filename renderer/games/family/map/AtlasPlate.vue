<script setup lang="ts">
import { useId } from 'vue'
import { AREAS, MAP, type Area, type Place } from '#engine/games/family/board'
import coasts from './coasts.json'

defineProps<{ lit: readonly Place[]; front: Place | null }>()
const emit = defineEmits<{ tap: [area: Area] }>()

const TINTS: Record<Area, [wash: string, edge: string]> = {
  italy: ['#f0c7a8', '#d98f66'],
  britain: ['#efc9c4', '#d68f8c'],
  west: ['#dde0b4', '#a9b56f'],
  north: ['#dcd3e2', '#ac9cc2'],
  central: ['#f3e2a9', '#d9b95c'],
  east: ['#e3c9a0', '#b98f58'],
  africa: ['#f3cf94', '#d99a4a'],
}

/** Each border's arrow: its two ends and its bend, clear of where the pieces stand. */
const ARROWS: Partial<Record<`${Area}-${Area}`, string>> = {
  'britain-north': 'M305 168Q335 112 400 100',
  'britain-west': 'M205 352Q190 388 215 424',
  'west-central': 'M345 452Q372 402 424 388',
  'west-africa': 'M205 664Q190 700 205 736',
  'north-central': 'M520 222Q508 256 522 290',
  'central-east': 'M664 348Q716 334 760 364',
  'italy-central': 'M522 566Q508 534 522 502',
}
const arrows = AREAS.flatMap((area) =>
  MAP[area].borders.flatMap((next) => ARROWS[`${area}-${next}`] ?? []),
)

/** Engravers ruled the sea with lines that follow the shore. Each is a band, less a narrower one. */
const WATERLINES = [34, 20, 9]

const id = useId()
const viewBox = `0 0 ${coasts.width} ${coasts.height}`
</script>

<template>
  <svg class="engraving" :viewBox preserveAspectRatio="none" aria-hidden="true">
    <defs>
      <g :id="`${id}land`">
        <path v-for="area in AREAS" :id="id + area" :key="area" :d="coasts.areas[area]" />
        <path :d="coasts.beyond" />
      </g>
      <clipPath v-for="area in AREAS" :id="`${id}in${area}`" :key="area">
        <use :href="`#${id}${area}`" />
      </clipPath>
    </defs>
    <template v-for="(width, ring) in WATERLINES" :key="width">
      <use :href="`#${id}land`" stroke="#8fb0a8" :stroke-width="width" />
      <use
        :href="`#${id}land`"
        :stroke="['#b5cdc2', '#bed4c7', '#cbdccd'][ring]"
        :stroke-width="width - 2"
      />
    </template>
    <path :d="coasts.beyond" fill="#e7dfc9" />
    <use
      v-for="area in AREAS"
      :key="area"
      :href="`#${id}${area}`"
      :clip-path="`url(#${id}in${area})`"
      :fill="TINTS[area][0]"
      :stroke="TINTS[area][1]"
      stroke-width="13"
      stroke-opacity=".6"
    />
    <use :href="`#${id}land`" stroke="#4d3f2d" stroke-width="1.3" />
    <path :d="coasts.graticule" stroke="#4d3f2d" stroke-width=".7" opacity=".3" />
    <g transform="translate(72 418)" stroke="#3c4f4a">
      <circle r="30" />
      <circle r="25" stroke-width="3" stroke-dasharray="1 3.9" />
      <path d="M0-46 7-7 46 0 7 7 0 46-7 7-46 0-7-7z" fill="#f6ecd4" />
      <path d="M0-46 7-7 0 0zM46 0 7 7 0 0zM0 46-7 7 0 0zM-46 0-7-7 0 0z" fill="#3c4f4a" />
    </g>
  </svg>
  <svg :viewBox preserveAspectRatio="none" aria-hidden="true">
    <marker
      :id="`${id}head`"
      viewBox="0 0 10 10"
      refX="5"
      refY="5"
      markerWidth="4.4"
      markerHeight="4.4"
      orient="auto-start-reverse"
    >
      <path d="M.5 .5l9 4.5-9 4.5 2-4.5z" fill="#6d1a1c" stroke="#fbf4e1" stroke-width=".7" />
    </marker>
    <rect v-if="lit.length > 0" class="dusk" width="100%" height="100%" />
    <use
      v-for="area in AREAS"
      :key="area"
      :href="`#${id}${area}`"
      class="land"
      :class="{ lit: lit.includes(area), front: area === front }"
      :style="{ '--wash': TINTS[area][0] }"
      :data-drop="area"
      @click="emit('tap', area)"
    />
    <g v-for="d in arrows" :key="d">
      <path :d stroke="#fbf4e1" stroke-width="11" />
      <path
        :d
        stroke="#6d1a1c"
        stroke-width="6"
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

/* Its own layer, so that nothing that moves over it has it drawn again. */
.engraving {
  background: radial-gradient(#b4ccc1 45%, #9fbdb4);
  will-change: transform;
}

g {
  pointer-events: none;
}

/* The whole of an area answers a tap, and not only its label. */
.land {
  pointer-events: fill;
}

/* While a piece is held, night falls on all but the places that it can reach. */
.dusk {
  fill: rgb(7 25 22 / 0.6);
}

.lit {
  fill: var(--wash);
  stroke: #fffbe6;
  stroke-width: 3.5;
  cursor: pointer;
}

.front {
  fill: rgb(193 39 45 / 0.6);
  stroke: #6d1a1c;
  stroke-width: 4;
}
</style>
