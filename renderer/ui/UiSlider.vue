<script setup lang="ts">
const value = defineModel<number>({ required: true })
defineProps<{
  label: string
  min: number
  max: number
  step?: number
  /** The value in words, for a screen reader. */
  text?: string
  disabled?: boolean
}>()
</script>

<template>
  <input
    v-model.number="value"
    class="ui-slider"
    type="range"
    :min
    :max
    :step
    :disabled
    :aria-label="label"
    :aria-valuetext="text"
    :style="{ '--filled': `${(100 * (value - min)) / (max - min || 1)}%` }"
  />
</template>

<style scoped>
.ui-slider {
  width: 100%;
  min-width: var(--tap);
  height: var(--tap);
  border-radius: var(--radius);
  background: linear-gradient(90deg, var(--accent) var(--filled), var(--line-strong) 0) center /
    calc(100% - 8px) 4px no-repeat;
  appearance: none;
  cursor: pointer;
  touch-action: pan-y;
}

.ui-slider:disabled {
  opacity: 0.5;
}

.ui-slider::-webkit-slider-thumb {
  width: 26px;
  height: 26px;
  border: 2px solid var(--brass-800);
  border-radius: 50%;
  background: var(--brass-plate);
  appearance: none;
}

.ui-slider::-moz-range-thumb {
  width: 22px;
  height: 22px;
  border: 2px solid var(--brass-800);
  border-radius: 50%;
  background: var(--brass-plate);
}
</style>
