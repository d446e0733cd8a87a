<script setup lang="ts">
import type { Move } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import { useBoard } from '../context'

/** With no `label` there is nothing to confirm, and the bar holds only its slots. */
defineProps<{
  label?: string
  move?: Move
  why?: string
  danger?: boolean
  warnings?: readonly string[]
}>()
const { board, dock, play } = useBoard()
</script>

<template>
  <Teleport v-if="dock" :to="dock">
    <div class="confirm-bar">
      <slot name="preview" />
      <p v-for="warning in warnings" :key="warning" class="warning" data-testid="warning">
        <UiIcon name="warning" /> {{ warning }}
      </p>
      <div class="buttons">
        <slot />
        <UiButton
          v-if="label"
          :variant="danger ? 'danger' : 'primary'"
          :why
          :disabled="board.busy || !move"
          data-testid="confirm"
          @click="move && play(move)"
        >
          {{ label }}
        </UiButton>
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.confirm-bar {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  padding: 4px 6px 5px;
  border-top: 1px solid var(--brass-400);
  background: var(--felt-950);
}

.warning {
  color: var(--bad);
  font-size: var(--small);
  line-height: 1.2;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.buttons > :deep(.ui-button:not(.bare)) {
  flex: 1 1 5.5rem;
  padding: 0 0.4em;
  line-height: 1.05;
}

.buttons > :deep(.ui-button:not(.bare):last-child) {
  flex-grow: 3;
}

@container board (min-height: 36rem) and (min-aspect-ratio: 1.1) {
  .confirm-bar {
    gap: 6px;
    padding: 8px var(--gutter);
    border: 1px solid var(--brass-400);
    border-radius: 0 0 var(--radius) var(--radius);
  }
}
</style>
