<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string; label: string }>()

const code = computed(() => {
  const { data, size } = encode(props.text, { ecc: 'M', border: 4 })
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return { size, path: squares.join('') }
})
</script>

<template>
  <svg class="qr-code" :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label">
    <path :d="code.path" />
  </svg>
</template>

<style>
:where(.qr-code) {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  border-radius: var(--radius);
  background: var(--cream);
  fill: var(--ink);
  shape-rendering: crispEdges;
  forced-color-adjust: none;
}
</style>
