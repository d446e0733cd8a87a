<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useOwnerStore } from '../connection/owner-store'
import { HERE, useTableStore } from '../connection/table-store'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import { usePartyStore } from './party-store'
import PersonPicker from './PersonPicker.vue'

const { t } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()
const party = usePartyStore()

const isOwner = computed(() => ownerStore.owner && store.address === HERE)
/** With an election there is no owner to give the party back to, so it can only be passed on. */
const isLent = computed(() => !store.party?.election && store.party?.runner !== null)
const candidates = computed(() =>
  party.people.filter(({ away, runs, seated }) => !away && !runs && (seated || isOwner.value)),
)
const picking = ref(false)

function lend(person: number | null): void {
  store.send({ type: 'lend', person })
  picking.value = false
}
</script>

<template>
  <template v-if="isOwner || store.party?.runner === store.table?.you.id">
    <UiButton v-if="isLent" guarded icon="back" @click="lend(null)">
      {{ t(isOwner ? 'party.lend.takeBack' : 'party.lend.giveBack') }}
    </UiButton>
    <UiButton v-else-if="candidates.length > 0" icon="device" @click="picking = true">
      {{ t('party.lend.title') }}
    </UiButton>
  </template>
  <UiDialog v-model:open="picking" :title="t('party.lend.title')">
    <p>{{ t('party.lend.text') }}</p>
    <PersonPicker :label="t('party.lend.title')" :people="candidates" @pick="lend" />
  </UiDialog>
</template>

<style scoped>
p {
  margin-bottom: var(--space-3);
}
</style>
