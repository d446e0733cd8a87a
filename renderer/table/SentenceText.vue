<script setup lang="ts">
import { seatColour } from '../ui/seats'
import type { Run } from './wording'

defineProps<{ runs: readonly Run[] }>()
</script>

<template>
  <span>
    <template v-for="({ text, seat }, index) in runs" :key="index">
      <template v-if="seat === undefined">{{ text }}</template>
      <bdi v-else :style="{ color: seatColour(seat) }" translate="no">{{ text }}</bdi>
    </template>
  </span>
</template>

<style scoped>
bdi {
  font-weight: 600;
}
</style>
