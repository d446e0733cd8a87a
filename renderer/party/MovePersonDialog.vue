<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PartyPerson, PartyTable } from '#engine/protocol/party-view'
import { useTableStore } from '../connection/table-store'
import { findGame } from '../games'
import { isolated } from '../table/wording'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import { usePartyStore } from './party-store'

const props = defineProps<{ person: PartyPerson }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()

const others = computed(() =>
  party.tables.filter(({ number }) => !props.person.seated || number !== props.person.table),
)

function whyNot({ stage, seats, size }: PartyTable): string | undefined {
  if (stage !== 'lobby') return t('party.notInLobby')
  const people = seats.filter(({ person }) => person !== null)
  if (people.length >= size.max) return t('refusals.table.tableFull')
}

function move(table: number): void {
  store.send({ type: 'movePerson', person: props.person.id, table })
  emit('close')
}
</script>

<template>
  <UiDialog
    open
    :title="t('party.move', { name: isolated(person.name) })"
    @update:open="emit('close')"
  >
    <div class="tables">
      <UiButton
        v-for="table in others"
        :key="table.number"
        guarded
        :why="whyNot(table)"
        @click="move(table.number)"
      >
        {{ t('party.table', { number: table.number }) }} · {{ findGame(table.game)?.title }}
      </UiButton>
    </div>
  </UiDialog>
</template>

<style scoped>
.tables {
  display: grid;
  gap: var(--space-2);
}
</style>
