<script setup lang="ts">
import './art/inks.css'
import CargoCrate from './art/CargoCrate.vue'
import CheckpointBooth from './art/CheckpointBooth.vue'
import CitySkyline from './art/CitySkyline.vue'
import FlatbedTruck from './art/FlatbedTruck.vue'
</script>

<template>
  <svg
    class="prohis-art"
    viewBox="0 0 480 300"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <path class="night" d="M0 0h480v300H0z" />
    <g class="trim">
      <circle
        cx="240"
        cy="230"
        r="200"
        stroke-width="400"
        stroke-dasharray="26 26.36"
        opacity=".1"
      />
    </g>
    <circle class="gold" cx="240" cy="150" r="112" opacity=".2" />
    <circle class="gold" cx="240" cy="150" r="96" />
    <CitySkyline y="122" width="480" height="110" />
    <path class="black" d="M0 232h480v68H0z" />
    <path class="trim" d="M0 232h480M0 262h480" opacity=".5" />
    <CargoCrate v-for="x in [54, 103, 152, 201]" :key="x" :x y="145" width="45" height="63" />
    <FlatbedTruck x="46" y="140" width="290" height="100" />
    <CheckpointBooth x="360" y="110" width="72" height="130" :open="false" />
  </svg>
</template>

<style scoped>
svg:not(svg svg) {
  width: 100%;
  height: 100%;
}
</style>
