<script setup lang="ts">
import { shallowRef } from 'vue'
import { trailing } from '../ui/spare-frames'

const KEPT = 20

const lines = shallowRef<{ id: number; text: string }[]>([])
const spoken = trailing(() => lines.value)
let count = 0

/** Has a screen reader say this, after whatever it has yet to say. */
function announce(text: string): void {
  if (text) lines.value = [...lines.value, { id: ++count, text }].slice(-KEPT)
}

defineExpose({ announce })
</script>

<template>
  <div class="sr-only" aria-live="polite" aria-relevant="additions" data-testid="announcements">
    <p v-for="{ id, text } in spoken" :key="id">{{ text }}</p>
  </div>
</template>
