<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useTableStore } from '../connection/table-store'
import { isolated } from '../table/wording'
import UiDialog from '../ui/UiDialog.vue'
import { usePartyStore } from './party-store'
import PartyTables from './PartyTables.vue'
import RunnerElection from './RunnerElection.vue'
import StandingsTable from './StandingsTable.vue'

const ClockChoice = defineAsyncComponent(() => import('./ClockChoice.vue'))
const LendParty = defineAsyncComponent(() => import('./LendParty.vue'))
const RunnerActions = defineAsyncComponent(() => import('./RunnerActions.vue'))

defineProps<{ table: TableView }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()

const runner = computed(() => party.people.find(({ id }) => id === store.party?.runner))
</script>

<template>
  <UiDialog
    open
    wide
    :tall="party.hasSeveralTables"
    :title="t('party.title')"
    @update:open="emit('close')"
  >
    <div class="evening">
      <RunnerActions v-if="table.you.runs" />
      <PartyTables />
      <div class="columns">
        <section>
          <h3 class="eyebrow">{{ t('party.standings.title') }}</h3>
          <StandingsTable
            v-if="party.ranked.length > 0"
            :ranked="party.ranked"
            :you="table.you.name"
          />
          <p v-else>{{ t('party.standings.none') }}</p>
        </section>
        <section v-if="table.you.runs || runner || store.party?.election">
          <ClockChoice v-if="table.you.runs" :table />
          <p v-if="runner">{{ t('party.runner', { name: isolated(runner.name) }) }}</p>
          <LendParty v-if="table.you.runs" />
          <RunnerElection
            v-if="
              store.party?.election &&
              !table.you.runs &&
              (table.you.seat !== null || table.you.queued)
            "
            :election="store.party.election"
          />
        </section>
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.evening,
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-4);
}

.columns {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-5) var(--space-6);
}

section {
  flex: 1 1 18rem;
  gap: var(--space-2);
  min-width: 0;
}
</style>
