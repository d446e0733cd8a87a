<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Evening } from '#engine/protocol/party-view'
import { useTableStore } from '../connection/table-store'
import { usePartyStore } from './party-store'
import PersonPicker from './PersonPicker.vue'

const props = defineProps<{ election: NonNullable<Evening['election']> }>()
const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()

const candidates = computed(() => party.people.filter((p) => p.seated && !p.away && !p.runs))
const ownVote = computed(
  () => props.election.votes.find(({ voter }) => voter === store.table?.you.id)?.candidate ?? null,
)

function votesFor(person: number): number {
  return props.election.votes.filter(({ candidate }) => candidate === person).length
}

function vote(person: number): void {
  store.send({ type: 'vote', person: person === ownVote.value ? null : person })
}
</script>

<template>
  <template v-if="candidates.length > 0">
    <p>{{ t('party.election.how', election.needed) }}</p>
    <PersonPicker
      v-slot="{ id }"
      :label="t('party.election.label')"
      :people="candidates"
      :chosen="ownVote"
      @pick="vote"
    >
      <small v-if="votesFor(id) > 0">{{ t('party.election.votes', votesFor(id)) }}</small>
    </PersonPicker>
  </template>
</template>

<style scoped>
p {
  color: var(--text-soft);
  font-size: var(--text-sm);
}

small {
  flex: none;
  margin-inline-start: auto;
}
</style>
