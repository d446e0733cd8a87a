<script setup lang="ts">
import type { Move } from '../../../../engine/games/family/schemas'
import UiButton from '../../../ui/UiButton.vue'
import { useSay, useTable } from '../table'

/** With no `label` there is nothing to confirm, and the bar holds only its slot. */
const props = defineProps<{ label?: string; move?: Move; why?: string; danger?: boolean }>()
const { board, scroller, play } = useTable()
const say = useSay()

function confirm(): void {
  if (props.move) play(props.move)
}
</script>

<template>
  <div class="confirm-bar">
    <UiButton
      class="flip"
      :icon="scroller.isAtMap ? 'down' : 'globe'"
      :label="say(scroller.isAtMap ? 'map.toPanel' : 'map.toMap')"
      data-testid="flip"
      @click="scroller.flip"
    />
    <slot />
    <UiButton
      v-if="label"
      class="confirm"
      :variant="danger ? 'danger' : 'primary'"
      :why
      :disabled="board.busy || !move"
      data-testid="confirm"
      @click="confirm"
    >
      {{ label }}
    </UiButton>
  </div>
</template>

<style scoped>
.confirm-bar {
  position: sticky;
  bottom: 0;
  z-index: 2;
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  margin: 0 calc(-1 * var(--gutter)) -10px;
  padding: 7px var(--gutter);
  border-top: 1px solid var(--line);
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--felt-950);
}

.confirm-bar > :deep(.ui-button:not(.flip)) {
  padding-inline: 0.6em;
}

.confirm-bar > :deep(:last-child) {
  flex: 1 1 5.5rem;
}

.flip {
  display: var(--flip, inline-flex);
}

@container board (max-height: 16rem) {
  .confirm-bar {
    position: static;
  }
}
</style>
