<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import type { Tally } from '#engine/games/family/schemas'
import { useSay } from '../context'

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
</script>

<!-- Each part that moves is a box of its own, which moves without a layout. An em is ten units. -->
<template>
  <div class="vote-scale" role="img" :aria-label="say('vote.tally', { ...tally })">
    <svg viewBox="-115 -20 230 98">
      <path d="M0-14l5 8-3 6 2 60h10v5h9v5h9v5h-64v-5h9v-5h9v-5h10l2-60-3-6z" />
    </svg>
    <div class="beam" :style="{ rotate: `${tilt}deg` }">
      <svg viewBox="-76 -4 152 8">
        <path d="M-76-1 0-4l76 3v2L0 4l-76-3z" />
        <circle r="3" fill="#1c1712" />
      </svg>
    </div>
    <div
      v-for="(sign, side) in { for: -1, against: 1 }"
      :key="side"
      class="pan"
      :style="{ translate: `${(sign * ARM) / 10}em ${(sign * drop) / 10}em` }"
    >
      <svg viewBox="-38 0 76 59">
        <path d="M-34 42 0 0l34 42" fill="none" stroke="#a17c34" />
        <path d="M-38 42h76c-2 12-10 17-20 17h-36c-10 0-18-5-20-17z" />
      </svg>
      <b class="sum" :class="side">{{ tally[side] }}</b>
      <b class="name">{{ say(`vote.${side}`) }}</b>
    </div>
  </div>
</template>

<style scoped>
.vote-scale {
  position: relative;
  flex: none;
  width: 23em;
  height: 9.8em;
  margin-inline: auto;
  fill: var(--brass-400);
  font-size: calc(min(var(--scale), 76vw) / 23);
  line-height: 1;
  text-align: center;
}

.vote-scale * {
  position: absolute;
}

svg {
  inset: 0;
  width: 100%;
  height: 100%;
}

.beam,
.pan {
  transition: 900ms cubic-bezier(0.3, 1.7, 0.5, 1);
  transition-property: rotate, translate;
}

.beam {
  inset: 1.6em 3.9em 7.4em;
}

.pan {
  inset: 2em 7.7em 1.9em;
}

b {
  inset: auto 0 0;
}

.sum {
  bottom: 30%;
  font-size: 2.3em;
}

.name {
  bottom: 5%;
  color: var(--ink);
  font-size: 1.25em;
}

.for {
  color: var(--good);
}

.against {
  color: var(--bad);
}
</style>
