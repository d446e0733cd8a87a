<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '../../engine/protocol/host-messages'
import { useTableStore } from '../link/table-store'
import { isolated } from '../table/wording'
import PlayerName from '../ui/PlayerName.vue'
import UiButton from '../ui/UiButton.vue'

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()

const others = computed(() =>
  props.table.spectators
    .filter(({ id }) => id !== props.table.you.id)
    .map(({ id, name }) => ({ id, name: name ?? t('seats.nameless') })),
)
</script>

<template>
  <div v-if="others.length > 0" class="spectators">
    <p class="eyebrow">{{ t('seats.spectators') }}</p>
    <ul :aria-label="t('seats.spectators')">
      <li v-for="{ id, name } in others" :key="id">
        <PlayerName :name />
        <UiButton
          v-if="table.you.runs"
          variant="quiet"
          icon="close"
          :label="t('seats.removeWho', { name: isolated(name) })"
          @click="store.send({ type: 'removeSpectator', guest: id })"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-2);
  margin-top: var(--space-1);
}

li {
  display: flex;
  align-items: center;
  min-width: 0;
  min-height: 2rem;
  border-radius: var(--radius);
  background: var(--well);
}

.player-name {
  padding-inline: var(--space-3);
}
</style>
