<script setup lang="ts">
import UiIcon from './UiIcon.vue'

const on = defineModel<boolean>({ required: true })
defineProps<{ label: string; hint?: string; disabled?: boolean }>()
</script>

<template>
  <button
    type="button"
    class="ui-switch"
    role="switch"
    :aria-checked="on"
    :aria-label="label"
    :aria-description="hint"
    :disabled
    @click="on = !on"
  >
    <span class="words">
      {{ label }}
      <small v-if="hint">{{ hint }}</small>
    </span>
    <span class="track">
      <span class="knob"><UiIcon v-if="on" name="check" /></span>
    </span>
  </button>
</template>

<style scoped>
.ui-switch {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
  width: 100%;
  min-height: var(--tap);
  border-radius: var(--radius);
  text-align: start;
}

.ui-switch:disabled {
  opacity: 0.65;
  cursor: not-allowed;
}

.words {
  min-width: 0;
}

small {
  display: block;
  color: var(--text-soft);
  font-size: var(--text-sm);
}

.track {
  flex: none;
  width: 52px;
  padding: 3px;
  border: 1px solid var(--line-strong);
  border-radius: 15px;
  background: var(--well);
}

.knob {
  display: grid;
  place-items: center;
  width: 22px;
  height: 22px;
  border-radius: 50%;
  background: var(--text-soft);
  color: var(--brass-200);
  font-size: 12px;
  transition: translate var(--quick);
}

[aria-checked='true'] .track {
  background: var(--brass-plate);
}

[aria-checked='true'] .knob {
  background: var(--ink);
  translate: 22px;
}
</style>
