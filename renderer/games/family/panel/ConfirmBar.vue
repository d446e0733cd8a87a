<script setup lang="ts">
import type { Move } from '../../../../engine/games/family/schemas'
import UiButton from '../../../ui/UiButton.vue'
import { useTable } from '../table'

/** With no `label` there is nothing to confirm, and the bar holds only its slot. */
const props = defineProps<{ label?: string; move?: Move; why?: string; danger?: boolean }>()
const { board, play } = useTable()

function confirm(): void {
  if (props.move) play(props.move)
}
</script>

<template>
  <div class="confirm-bar">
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
  gap: 8px;
  margin: 0 calc(-1 * var(--gutter)) -10px;
  padding: 7px var(--gutter);
  border-top: 1px solid var(--line);
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--felt-950);
}

.confirm {
  flex: 1 1 7rem;
}

@container board (max-height: 16rem) {
  .confirm-bar {
    position: static;
  }
}
</style>
