<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../connection/table-store'
import { isolated } from '../table/wording'
import PlayerName from '../ui/PlayerName.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiButton from '../ui/UiButton.vue'
import { usePartyDialogs } from './party-dialogs'
import { usePartyStore } from './party-store'
import TableCard from './TableCard.vue'

const RunnerTableCard = defineAsyncComponent(() => import('./RunnerTableCard.vue'))
const MovePersonDialog = defineAsyncComponent(() => import('./MovePersonDialog.vue'))

const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()
const dialogs = usePartyDialogs()

const runs = computed(() => store.table?.you.runs)
const movingId = ref<number>()
const moving = computed(() => party.people.find(({ id }) => id === movingId.value))

function watchTable(table: number): void {
  if (store.send({ type: 'watch', table })) dialogs.close()
}
</script>

<template>
  <div v-if="party.hasSeveralTables" class="tables">
    <component
      :is="runs ? RunnerTableCard : TableCard"
      v-for="table in party.tables"
      :key="table.number"
      :table
      :current="table.number === store.table?.number"
      @move="movingId = $event"
    >
      <UiButton
        v-if="store.seated.length === 0 && table.number !== store.table?.number"
        size="small"
        icon="eye"
        @click="watchTable(table.number)"
      >
        {{ t('party.watch') }}
      </UiButton>
    </component>
  </div>

  <div v-if="party.queue.length > 0" class="queue">
    <h3 class="eyebrow">{{ t('party.queue.title') }}</h3>
    <ol :aria-label="t('party.queue.title')">
      <li v-for="{ id, name, portrait } in party.queue" :key="id">
        <PlayerPortrait :portrait size="1.75rem" />
        <PlayerName :name />
        <UiButton
          v-if="runs"
          variant="quiet"
          icon="forward"
          :label="t('party.move', { name: isolated(name) })"
          @click="movingId = id"
        />
      </li>
    </ol>
  </div>
  <MovePersonDialog v-if="moving" :person="moving" @close="movingId = undefined" />
</template>

<style scoped>
.tables {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15.5rem, 100%), 1fr));
  gap: var(--space-3);
}

ol,
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
}

ol {
  flex-wrap: wrap;
  margin-top: var(--space-2);
}

li {
  min-height: var(--tap);
  padding-inline: var(--space-2);
  border-radius: var(--radius);
  background: var(--well);
}
</style>
