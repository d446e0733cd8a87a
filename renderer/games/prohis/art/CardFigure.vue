<script setup lang="ts">
import type { Card } from '../../../../engine/games/prohis/cards'

defineProps<{ card: Card }>()
</script>

<!-- Five outlines that differ even as shadows: apple, bottle, helmet, peaked cap, fedora. -->
<template>
  <g v-if="card === 'legal'">
    <path class="bark" d="M48 62q-1-11-6-16l4-2q6 7 5 18z" />
    <path class="green" d="M52 56q1-15 19-14-2 16-19 14z" />
    <path
      class="red"
      d="M50 62c10-8 28-4 28 16 0 15-10 29-19 29-4 0-6-2-9-2s-5 2-9 2c-9 0-19-14-19-29 0-20 18-24 28-16z"
    />
    <path class="shade" d="M50 62c10-8 28-4 28 16 0 15-10 29-19 29-4 0-6-2-9-2 15-8 20-30 0-43z" />
    <path class="cream" d="M28 80q-1-13 11-15-8 6-7 16z" />
  </g>
  <g v-else-if="card === 'illegal'">
    <path class="cream" d="M45 33h10v8H45z" />
    <path
      class="gold"
      d="M43 40h14v4h-1v9c0 6 14 6 14 16v38q0 4-4 4H34q-4 0-4-4V69c0-10 14-10 14-16v-9h-1z"
    />
    <path class="shade" d="M52 44h4v9c0 6 14 6 14 16v38q0 4-4 4h-5V70c0-8-9-9-9-17z" />
    <path class="black" d="M30 74h40v26H30z" />
    <path class="line" d="m34 80 8 14m0-14-8 14m12-14 8 14m0-14-8 14m12-14 8 14m0-14-8 14" />
  </g>
  <g v-else>
    <path
      :class="card === 'inspector' ? 'bark' : 'navy'"
      d="M17 112c1-13 9-16 23-20h20c14 4 22 7 23 20z"
    />
    <path class="skin" d="M36 62h28v16q0 9-7 13v4l-7 4-7-4v-4q-7-4-7-13z" />
    <path class="shade" d="M36 62h28v16q0 9-7 13v4l-7 4V80l3-1-3-8H36z" />
    <template v-if="card === 'lieutenant'">
      <path class="navy" d="M33 64c0-17 5-26 14-28v-3h6v3c9 2 14 11 14 28l5 5q-22 4-44 0z" />
      <path class="black" d="M33 62h34l5 7q-22 4-44 0z" />
      <path class="gold" d="m50 44 6 3v6l-6 6-6-6v-6z" />
      <path class="black" d="M41 74h5v2h-5zm13 0h5v2h-5zm-9 11h10v1.5H45z" />
    </template>
    <template v-else-if="card === 'captain'">
      <path class="cream" d="m32 59-9-11q27-16 54 0l-9 11z" />
      <path class="navy" d="M32 56h36v7H32z" />
      <path class="black" d="M32 63h36l3 4q-21 9-42 0zm9 11h5v2h-5zm13 0h5v2h-5z" />
      <path
        class="gold"
        d="M32 61h36v2H32zm18-17 5 6-5 8-5-8zM17 101l15-8 3 6-16 8zm66 0-15-8-3 6 16 8z"
      />
      <path class="cream" d="M50 81q8-3 12 2l6-2q-4 11-18 4-14 7-18-4l6 2q4-5 12-2z" />
    </template>
    <template v-else>
      <path class="wood" d="m35 83 15 17-9 10-14-14zm30 0L50 100l9 10 14-14z" />
      <path class="black" d="m33 60 4-20q7-3 13 1 6-4 13-1l4 18 18 1q-6 11-36 11-26 0-34-5z" />
      <path class="red" d="m34 54 32-2 1 6-34 2z" />
      <path class="black" d="M40 75h6v2h-6zm5 11h9v1.5h-9zm20 0 4-4 13 15-4 4z" />
      <circle class="lens" cx="60" cy="77" r="9" />
      <path class="black" d="M54 77q6-7 12 0-6 7-12 0z" />
    </template>
  </g>
</template>

<style scoped>
.line {
  fill: none;
  stroke: var(--prohis-cream);
  stroke-width: 2.6;
}
.lens {
  fill: var(--prohis-cream);
  stroke: var(--prohis-black);
  stroke-width: 3;
}
</style>
