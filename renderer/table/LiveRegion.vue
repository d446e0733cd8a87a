<script setup lang="ts">
import { shallowRef } from 'vue'

const KEPT = 20

const lines = shallowRef<{ id: number; text: string }[]>([])
let count = 0

/** Has a screen reader say this, after whatever it has yet to say. */
function announce(text: string): void {
  if (text) lines.value = [...lines.value, { id: ++count, text }].slice(-KEPT)
}

defineExpose({ announce })
</script>

<template>
  <div class="sr-only" aria-live="polite" aria-relevant="additions" data-testid="announcements">
    <p v-for="{ id, text } in lines" :key="id">{{ text }}</p>
  </div>
</template>
