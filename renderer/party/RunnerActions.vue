<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../connection/table-store'
import UiButton from '../ui/UiButton.vue'
import { usePartyDialogs } from './party-dialogs'
import { usePartyStore } from './party-store'

const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()
const dialogs = usePartyDialogs()

const whyNotNow = computed(() =>
  party.hasGameInPlay ? t('refusals.table.gamesInPlay') : undefined,
)
const whyNoStandings = computed(() =>
  party.ranked.length === 0 ? t('party.standings.none') : whyNotNow.value,
)
</script>

<template>
  <div class="runner-actions" role="group" :aria-label="t('party.running')">
    <template v-if="party.hasSeveralTables">
      <UiButton
        variant="primary"
        icon="cards"
        :why="party.startable.length > 0 ? undefined : t('party.noneToStart')"
        @click="store.send({ type: 'startAll' })"
      >
        {{ t('party.startAll') }}
      </UiButton>
      <UiButton
        guarded
        icon="shuffle"
        :why="whyNoStandings"
        @click="store.send({ type: 'dealTables', by: 'standings' })"
      >
        {{ t('party.dealByStandings') }}
      </UiButton>
      <UiButton
        guarded
        icon="people"
        :why="whyNotNow"
        @click="store.send({ type: 'dealTables', by: 'lot' })"
      >
        {{ t('party.dealByLot') }}
      </UiButton>
    </template>
    <UiButton
      icon="plus"
      :why="party.hasRoomForTable ? undefined : t('refusals.table.tooManyTables')"
      @click="dialogs.open('addTable')"
    >
      {{ t('party.addTable.open') }}
    </UiButton>
    <UiButton
      guarded
      icon="crown"
      :why="whyNoStandings"
      @click="store.send({ type: 'endEvening' })"
    >
      {{ t('party.end') }}
    </UiButton>
  </div>
</template>

<style scoped>
.runner-actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.ui-button {
  flex: 1 1 14rem;
}
</style>
