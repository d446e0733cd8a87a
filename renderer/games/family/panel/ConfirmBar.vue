<script setup lang="ts">
import type { Move } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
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
  <Teleport :to="scroller.dock ?? 'body'" :disabled="!scroller.dock">
    <div class="confirm-bar" :class="{ inline: !scroller.dock }">
      <UiButton
        class="flip"
        :icon="scroller.isAtMap ? 'down' : 'map'"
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
  </Teleport>
</template>

<style scoped>
.confirm-bar {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  padding: 6px;
  border-top: 1px solid var(--brass-400);
  background: var(--felt-950);
}

.inline {
  margin-inline: calc(-1 * var(--gutter));
  padding: 8px var(--gutter);
  border-block: 1px solid var(--line);
}

.inline:last-child {
  margin-bottom: -10px;
  border-bottom: 0;
  border-radius: 0 0 var(--radius) var(--radius);
}

.confirm-bar > :deep(.ui-button:not(.flip)) {
  padding: 0 0.6em;
}

.confirm-bar > :deep(:last-child) {
  flex: 1 1 5.5rem;
}

.flip {
  display: var(--flip, inline-flex);
}
</style>
