<script setup lang="ts">
import type { Appearance } from '../table/contract'
import PlayerName from '../ui/PlayerName.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiButton from '../ui/UiButton.vue'

defineProps<{
  label: string
  people: readonly (Appearance & { id: number })[]
  /** For a choice that stays on show. */
  chosen?: number | null
}>()
defineEmits<{ pick: [person: number] }>()
</script>

<template>
  <ul class="person-picker" :aria-label="label">
    <li v-for="{ id, name, portrait } in people" :key="id">
      <UiButton
        guarded
        :aria-pressed="chosen === undefined ? undefined : chosen === id"
        @click="$emit('pick', id)"
      >
        <PlayerPortrait :portrait size="1.75rem" />
        <PlayerName :name />
        <slot :id />
      </UiButton>
    </li>
  </ul>
</template>

<style scoped>
.person-picker {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
  gap: var(--space-2);
}

.ui-button {
  justify-content: flex-start;
  width: 100%;
  padding-inline: var(--space-2);
}
</style>
