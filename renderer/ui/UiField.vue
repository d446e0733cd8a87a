<script setup lang="ts">
import { useId } from 'vue'

defineOptions({ inheritAttrs: false })
const text = defineModel<string>({ required: true })
defineProps<{ label: string; hideLabel?: boolean; hint?: string; error?: string }>()
const id = useId()
</script>

<template>
  <div class="ui-field">
    <label :for="id" :class="hideLabel ? 'sr-only' : 'eyebrow'">{{ label }}</label>
    <div class="row">
      <input
        :id
        v-model="text"
        type="text"
        dir="auto"
        autocomplete="off"
        :aria-invalid="!!error"
        :aria-describedby="error || hint ? `${id}-note` : undefined"
        v-bind="$attrs"
      />
      <slot />
    </div>
    <p v-if="error" :id="`${id}-note`" class="error" role="alert">{{ error }}</p>
    <p v-else-if="hint" :id="`${id}-note`">{{ hint }}</p>
  </div>
</template>

<style scoped>
.ui-field {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}

.row {
  display: flex;
  gap: var(--space-2);
}

input {
  flex: 1;
  width: 0;
  min-height: var(--tap);
  padding: 0.3em 0.75em;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--well);
  /* Any smaller, and iOS zooms the page. */
  font-size: max(16px, 1em);
  text-overflow: ellipsis;
  caret-color: var(--accent);
  outline-offset: -1px;
}

input::placeholder {
  color: var(--text-soft);
}

input[aria-invalid='true'] {
  border-color: var(--bad);
}

p {
  color: var(--text-soft);
  font-size: var(--text-sm);
}

.error {
  color: var(--bad);
}
</style>
