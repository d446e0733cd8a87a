<script setup lang="ts">
import type { IconName } from '../ui/icons'
import UiIcon from '../ui/UiIcon.vue'

defineProps<{ icon: IconName; text: string }>()
</script>

<template>
  <div class="table-notice">
    <UiIcon :name="icon" />
    <p role="status">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.table-notice {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 10px;
  padding: 4px 10px;
  border-top: 1px solid var(--brass-600);
  background: var(--felt-950);
  font-size: var(--text-sm);
  line-height: 1.2;
}

.table-notice > svg {
  color: var(--accent);
  font-size: 16px;
}

p {
  min-width: 0;
}

.table-notice :deep(.ui-button) {
  flex: none;
  max-width: 45%;
}
</style>
