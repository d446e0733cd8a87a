<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import NoticeCard from '../app/NoticeCard.vue'
import { useTableStore } from '../connection/table-store'
import UiButton from '../ui/UiButton.vue'
import { usePartyDialogs } from './party-dialogs'
import { usePartyStore } from './party-store'

const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()
const dialogs = usePartyDialogs()

const dismissed = ref(false)
watch(
  () => party.queue.length,
  (now, before) => now > before && (dismissed.value = false),
)

// The lobby makes the same offer in its `PartyBar`.
const offersTable = computed(
  () =>
    store.table?.you.runs &&
    store.table.stage !== 'lobby' &&
    !store.party?.ended &&
    party.queue.length > 0 &&
    party.hasRoomForTable,
)
</script>

<template>
  <NoticeCard
    v-if="offersTable && !dismissed && !dialogs.shown"
    icon="people"
    :text="t('party.queue.waiting', party.queue.length)"
  >
    <UiButton guarded size="small" @click="dialogs.open('addTable')">
      {{ t('party.addTable.open') }}
    </UiButton>
    <UiButton variant="quiet" icon="close" :label="t('app.dismiss')" @click="dismissed = true" />
  </NoticeCard>
</template>
