<script setup lang="ts" generic="Value">
import { nextTick, useId, useTemplateRef } from 'vue'

const model = defineModel<Value>({ required: true })
defineProps<{
  label: string
  hideLabel?: boolean
  options: readonly { value: Value; label: string; disabled?: boolean }[]
  disabled?: boolean
}>()
const name = useId()
const inputs = useTemplateRef('inputs')

// The browser checks a radio by itself, though the choice may wait for the host, or be refused.
async function choose(value: Value): Promise<void> {
  model.value = value
  await nextTick()
  for (const input of inputs.value ?? []) input.checked = input.dataset.chosen === 'true'
}
</script>

<template>
  <fieldset class="ui-choice" :disabled>
    <legend :class="hideLabel ? 'sr-only' : 'eyebrow'">{{ label }}</legend>
    <div class="segments">
      <label v-for="(option, index) in options" :key="index">
        <input
          ref="inputs"
          type="radio"
          :name
          :checked="option.value === model"
          :disabled="option.disabled"
          :data-chosen="option.value === model"
          @change="choose(option.value)"
        />
        <span class="segment" :class="{ chosen: option.value === model }">
          <slot :option>{{ option.label }}</slot>
        </span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.ui-choice,
label {
  position: relative;
}

.eyebrow {
  margin-bottom: var(--space-1);
}

.segments {
  display: flex;
  flex-wrap: wrap;
  border-radius: var(--radius);
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line-strong);
}

label {
  display: flex;
  flex: 1 1 auto;
  min-width: 0;
}

input {
  position: absolute;
  z-index: 1;
  width: 100%;
  height: 100%;
  border-radius: var(--radius);
  appearance: none;
  cursor: pointer;
  outline-offset: 0;
}

.segment {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  min-width: var(--tap);
  min-height: var(--tap);
  padding: 0.2em 0.7em;
  border-radius: var(--radius);
  font-weight: 500;
  line-height: 1.15;
  text-align: center;
}

.chosen {
  background: var(--cream);
  box-shadow: inset 0 0 0 2px var(--brass-600);
  color: var(--ink);
}

:global(.paper .ui-choice .segment.chosen) {
  background: var(--ink);
  color: var(--cream);
}

input:disabled {
  cursor: not-allowed;
}

input:disabled + .segment {
  opacity: 0.65;
}
</style>
