<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useTableStore } from '../connection/table-store'
import { GAMES } from '../games'
import UiButton from '../ui/UiButton.vue'
import UiChoice from '../ui/UiChoice.vue'
import UiDialog from '../ui/UiDialog.vue'
import { usePartyDialogs } from './party-dialogs'
import { usePartyStore } from './party-store'

const CHOICES = GAMES.map(({ id, title }) => ({ value: id, label: title }))

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()
const dialogs = usePartyDialogs()

const game = ref(props.table.game)

function add(): void {
  store.send({ type: 'addTable', game: game.value })
  dialogs.open('evening')
}

function addAndDeal(): void {
  add()
  store.send({ type: 'dealTables', by: 'lot', game: game.value })
}
</script>

<template>
  <UiDialog open :title="t('party.addTable.open')" @update:open="dialogs.close">
    <div class="add-table">
      <UiChoice v-model="game" :label="t('party.addTable.game')" :options="CHOICES" />
      <div v-if="!party.hasGameInPlay">
        <UiButton variant="primary" icon="people" @click="addAndDeal">
          {{ t('party.addTable.deal') }}
        </UiButton>
        <p>{{ t('party.addTable.dealHint') }}</p>
      </div>
      <div>
        <UiButton
          guarded
          :variant="party.hasGameInPlay ? 'primary' : 'secondary'"
          icon="plus"
          @click="add"
        >
          {{ t('party.addTable.only') }}
        </UiButton>
        <p>{{ t('party.addTable.onlyHint') }}</p>
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.add-table {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4);
}

.ui-button {
  width: 100%;
}

p {
  margin-top: var(--space-1);
  color: var(--text-soft);
  font-size: var(--text-sm);
  text-align: center;
}
</style>
