<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Guest } from '../../connection/guest'
import { useTableStore } from '../../connection/table-store'
import UiButton from '../../ui/UiButton.vue'
import { useStripStatus } from './strip-status'

const props = defineProps<{ shared: boolean; awaited: readonly Guest[] }>()
const emit = defineEmits<{ pass: []; seats: [] }>()
const { t } = useI18n()
const store = useTableStore()

const status = useStripStatus({
  shared: () => props.shared,
  next: () => props.awaited.find((guest) => guest !== store.active),
  pass: () => emit('pass'),
  openSeats: () => emit('seats'),
})
</script>

<template>
  <aside v-if="status" class="seat-strip" :aria-label="t('seats.strip.label')">
    <p role="status">{{ status.text }}</p>
    <UiButton
      v-for="{ label, act } in status.actions"
      :key="`${status.text} ${label}`"
      guarded
      variant="quiet"
      size="small"
      @click="act"
    >
      {{ label }}
    </UiButton>
  </aside>
</template>

<style scoped>
.seat-strip {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  padding: 0 var(--space-1) 0 var(--space-3);
  border-top: 1px solid var(--line);
  background: var(--felt-950);
  font-size: var(--text-sm);
  line-height: 1.15;
}

p {
  min-width: 0;
}

.ui-button {
  flex: none;
  max-width: 34%;
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 0.25em;
}

.ui-button:only-of-type {
  max-width: 50%;
}
</style>
