<script setup lang="ts">
import { vExplain, type Explanation } from '#renderer/ui/tip'
import UiIcon from '#renderer/ui/UiIcon.vue'

defineProps<{
  label: string
  explanation: Explanation
  /** Its name as a choice. Without one it cannot be chosen now, and a tap explains it. */
  pick?: string
  picked?: boolean
}>()
const emit = defineEmits<{ pick: [] }>()
</script>

<template>
  <button
    v-explain="explanation"
    type="button"
    class="card-button"
    :aria-label="label"
    :aria-pressed="pick ? picked : undefined"
    :data-pick="pick"
    @click="pick && emit('pick')"
  >
    <slot />
    <UiIcon v-if="picked" class="tick" name="check" />
    <span v-if="!pick" v-explain.tap="explanation" class="cover" />
  </button>
</template>

<style scoped>
.card-button {
  position: relative;
  display: block;
  border-radius: calc(var(--card) * 0.07);
}
[data-pick] {
  box-shadow:
    0 0 0 1px var(--felt-950),
    0 0 0 3px var(--brass-300),
    0 0 12px 3px var(--brass-600);
}
@media (hover: hover) {
  [data-pick]:hover {
    translate: 0 -3px;
  }
}
[data-pick][aria-pressed='true'] {
  translate: 0 -6px;
}
.tick {
  position: absolute;
  top: calc(var(--card) * 0.1 - 11px);
  left: calc(50% - 10px);
  width: 20px;
  height: 20px;
  padding: 3px;
  border-radius: 50%;
  background: var(--brass-200);
  box-shadow: 0 0 0 2px var(--ink);
  color: var(--ink);
}
.cover {
  position: absolute;
  inset: 0;
  cursor: help;
}
</style>
