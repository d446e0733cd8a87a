<script setup lang="ts">
import { vExplain } from './tip'

defineProps<{
  text: string
  title?: string
  /** Takes less room than a finger, and lets the area that answers a tap spill over. */
  dense?: boolean
}>()
</script>

<template>
  <button
    v-explain.tap="title ? { title, text } : text"
    type="button"
    class="ui-explain"
    :class="{ dense }"
  >
    <slot />
  </button>
</template>

<style>
:where(.ui-explain) {
  position: relative;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  min-width: var(--tap);
  min-height: var(--tap);
  border-radius: var(--radius);
  cursor: help;
}

:where(.ui-explain.dense) {
  min-width: 24px;
  min-height: 24px;
}

.ui-explain.dense::after {
  content: '';
  position: absolute;
  inset: min(0px, (100% - var(--tap)) / 2);
}
</style>
