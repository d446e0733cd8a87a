<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import type { Tally } from '../../../../engine/games/family/schemas'
import { useSay } from '../table'

const { tally } = defineProps<{ tally: Tally }>()
const say = useSay()

const ARM = 74
const STEEPEST = 13

/** It is set down level, so that it is seen to tip. */
const loaded = useTimeout(60)
const tilt = computed(() =>
  loaded.value ? STEEPEST * Math.tanh((tally.against - tally.for) / 8) : 0,
)
const drop = computed(() => ARM * Math.sin((tilt.value * Math.PI) / 180))
const PANS = [
  { side: 'for', x: -ARM },
  { side: 'against', x: ARM },
] as const
</script>

<template>
  <svg
    class="vote-scale"
    viewBox="-115 -20 230 98"
    role="img"
    :aria-label="say('vote.tally', { ...tally })"
  >
    <path class="brass" d="M0-14l5 8-3 6 2 60h10v5h9v5h9v5h-64v-5h9v-5h9v-5h10l2-60-3-6z" />
    <path
      class="brass"
      d="M-76-1 0-4l76 3v2L0 4l-76-3z"
      :style="{ transform: `rotate(${tilt}deg)` }"
    />
    <circle r="3" fill="#1c1712" />
    <g
      v-for="{ side, x } in PANS"
      :key="side"
      :style="{ transform: `translate(${x}px, ${Math.sign(x) * drop}px)` }"
    >
      <path d="M-34 42 0 0l34 42" fill="none" stroke="#a17c34" />
      <text y="38" class="sum" :class="side">{{ tally[side] }}</text>
      <path class="brass" d="M-38 42h76c-2 12-10 17-20 17h-36c-10 0-18-5-20-17z" />
      <text y="54">{{ say(`vote.${side}`) }}</text>
    </g>
  </svg>
</template>

<style scoped>
.vote-scale {
  display: block;
  width: var(--scale, 13.5rem);
  max-width: 100%;
  margin-inline: auto;
}

path,
g {
  transition: transform 900ms cubic-bezier(0.3, 1.7, 0.5, 1);
}

.brass {
  fill: var(--brass-400);
}

text {
  fill: var(--ink);
  font-size: 12.5px;
  font-weight: 600;
  text-anchor: middle;
}

.sum {
  font-size: 23px;
}

.for {
  fill: var(--good);
}

.against {
  fill: var(--bad);
}
</style>
