<script setup lang="ts">
import GameIcon from '../art/GameIcon.vue'

defineProps<{ pressed: boolean }>()
</script>

<template>
  <button type="button" class="pick-tile" :aria-pressed="pressed">
    <slot />
    <GameIcon v-if="pressed" class="tick" name="kept" />
  </button>
</template>

<style>
:where(.pick-tile) {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  min-width: var(--tap);
  min-height: var(--tap);
  padding: 4px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--felt-700);
  font-size: var(--text-xs);
  line-height: 1.15;
}

.pick-tile[aria-pressed='true'] {
  border-color: var(--brass-200);
  background: var(--felt-600);
  box-shadow: inset 0 0 0 1px var(--brass-200);
}

.pick-tile > .tick {
  position: absolute;
  top: -5px;
  right: -4px;
  width: 16px;
  height: 16px;
  padding: 3px;
  border-radius: 50%;
  background: var(--brass-200);
  color: var(--ink);
}
</style>
