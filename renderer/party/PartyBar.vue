<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useTableStore } from '../connection/table-store'
import UiButton from '../ui/UiButton.vue'
import { usePartyDialogs } from './party-dialogs'
import { usePartyStore } from './party-store'

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()
const dialogs = usePartyDialogs()

const ownPlace = computed(() => {
  const { number, you } = props.table
  if (you.queued !== null) return t('party.queue.yourPlace', { place: you.queued })
  if (!party.hasSeveralTables) return undefined
  return t(you.seat === null ? 'party.watching' : 'party.seated', { number })
})
const waiting = computed(() =>
  party.queue.length > 0 && props.table.you.queued === null
    ? t('party.queue.waiting', party.queue.length)
    : undefined,
)
</script>

<template>
  <div v-if="ownPlace || waiting" class="party-bar paper" data-testid="party-bar">
    <p role="status">{{ ownPlace }} {{ waiting }}</p>
    <UiButton
      v-if="table.you.queued !== null"
      guarded
      size="small"
      @click="store.send({ type: 'stand' })"
    >
      {{ t('party.queue.leave') }}
    </UiButton>
    <UiButton v-if="party.hasSeveralTables" size="small" @click="dialogs.open('evening')">
      {{ t('party.allTables') }}
    </UiButton>
    <template v-if="table.you.runs">
      <UiButton
        v-if="party.queue.length > 0 && party.hasRoomForTable"
        variant="primary"
        icon="plus"
        @click="dialogs.open('addTable')"
      >
        {{ t('party.addTable.open') }}
      </UiButton>
      <UiButton
        v-else-if="party.startable.length > 1"
        variant="primary"
        icon="cards"
        @click="store.send({ type: 'startAll' })"
      >
        {{ t('party.startAll') }}
      </UiButton>
    </template>
  </div>
</template>

<style scoped>
.party-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

p {
  flex: 100 1 9rem;
  font-weight: 600;
}

.ui-button {
  flex: 1 1 auto;
}
</style>
