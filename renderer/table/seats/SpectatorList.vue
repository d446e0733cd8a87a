<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useTableStore } from '../../connection/table-store'
import { isolated } from '../wording'
import PlayerName from '../../ui/PlayerName.vue'
import UiButton from '../../ui/UiButton.vue'

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()

/** Those with no name, who are mostly still on the arrival screen, count as one entry. */
const entries = computed(() => {
  const others = props.table.spectators
    .filter(({ id }) => id !== props.table.you.id)
    .map(({ id, name, screen }) => ({ id, name: screen ? t('seats.bigScreenName') : name }))
  const named = others.flatMap(({ id, name }) => (name === null ? [] : { name, ids: [id] }))
  const ids = others.filter(({ name }) => name === null).map(({ id }) => id)
  return ids.length > 0 ? [...named, { name: t('seats.nameless', ids.length), ids }] : named
})

function remove(ids: readonly number[]): void {
  for (const guest of ids) store.send({ type: 'removeSpectator', guest })
}
</script>

<template>
  <div v-if="entries.length > 0" class="spectators">
    <p class="eyebrow">{{ t('seats.spectators') }}</p>
    <ul :aria-label="t('seats.spectators')">
      <li v-for="{ ids, name } in entries" :key="ids[0]">
        <PlayerName :name />
        <UiButton
          v-if="table.you.runs"
          guarded
          variant="quiet"
          icon="close"
          :label="t('seats.removeWho', { name: isolated(name) })"
          @click="remove(ids)"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.spectators,
ul {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-2);
  min-width: 0;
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
