<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import UiButton from './UiButton.vue'
import UiSlider from './UiSlider.vue'

const value = defineModel<number>({ required: true })
const {
  min,
  max,
  step = 1,
  format = String,
} = defineProps<{
  label: string
  hideLabel?: boolean
  min: number
  max: number
  step?: number
  format?: (value: number) => string
  /** Adds a slider, for a long range. */
  slider?: boolean
  disabled?: boolean
}>()
const { t } = useI18n()

/** The value is read out for the buttons alone: not as it appears, and the slider reads its own. */
const nudged = ref(false)

function nudge(by: number): void {
  nudged.value = true
  value.value = Math.min(max, Math.max(min, value.value + by))
}
</script>

<template>
  <div class="ui-stepper" :class="{ slider }" role="group" :aria-label="label">
    <span v-if="!hideLabel" class="eyebrow" aria-hidden="true">{{ label }}</span>
    <output :aria-live="nudged ? 'polite' : 'off'">{{ format(value) }}</output>
    <UiButton
      class="less"
      icon="minus"
      :label="t('ui.less', { what: label })"
      :disabled="disabled || value <= min"
      @click="nudge(-step)"
    />
    <UiSlider
      v-if="slider"
      v-model="value"
      :label
      :min
      :max
      :step
      :disabled
      :text="format(value)"
      @update:model-value="nudged = false"
    />
    <UiButton
      class="more"
      icon="plus"
      :label="t('ui.more', { what: label })"
      :disabled="disabled || value >= max"
      @click="nudge(step)"
    />
  </div>
</template>

<style scoped>
.ui-stepper {
  display: inline-grid;
  grid-template: 'label label label' 'less value more' / auto minmax(2em, 1fr) auto;
  align-items: center;
  column-gap: var(--space-2);
}

.slider {
  display: grid;
  grid-template: 'label label value value' 'less track track more' / auto 1fr auto auto;
}

.eyebrow {
  grid-area: label;
}

output {
  grid-area: value;
  color: var(--accent);
  font-size: var(--text-lg);
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  text-align: center;
}

.slider output {
  text-align: end;
}

.less {
  grid-area: less;
}

.more {
  grid-area: more;
}

input {
  grid-area: track;
}
</style>
