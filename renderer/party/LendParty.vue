<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../connection/table-store'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import { usePartyStore } from './party-store'
import PersonPicker from './PersonPicker.vue'

const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()

const candidates = computed(() => party.people.filter(({ away, runs }) => !away && !runs))
const picking = ref(false)

function lend(person: number | null): void {
  store.send({ type: 'lend', person })
  picking.value = false
}
</script>

<template>
  <UiButton v-if="store.party?.runner !== null" guarded icon="back" @click="lend(null)">
    {{ t('party.lend.takeBack') }}
  </UiButton>
  <UiButton v-else-if="candidates.length > 0" icon="device" @click="picking = true">
    {{ t('party.lend.title') }}
  </UiButton>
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
