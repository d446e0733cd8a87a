<script setup lang="ts">
import type { IconName } from '../ui/icons'
import UiIcon from '../ui/UiIcon.vue'

defineProps<{ icon: IconName; text: string }>()
</script>

<template>
  <div class="notice-card paper">
    <p>
      <UiIcon :name="icon" /> <span>{{ text }}</span>
    </p>
    <div v-if="$slots.default" class="actions"><slot /></div>
  </div>
</template>

<style scoped>
.notice-card {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-1) var(--space-3);
  max-width: 100%;
  padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
  border: 1px solid var(--brass-600);
  border-radius: var(--radius);
  box-shadow: var(--shadow-lg);
  animation: drop var(--steady) var(--ease);
}

p {
  display: flex;
  flex: 1 1 11rem;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  padding-block: var(--space-1);
  font-weight: 500;
}

span {
  min-width: 0;
}

p .ui-icon {
  color: var(--accent);
}

/* Only the buttons catch a tap, so that a notice never stands between a player and the table. */
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  pointer-events: auto;
}

@keyframes drop {
  from {
    translate: 0 -1rem;
  }
}
</style>
