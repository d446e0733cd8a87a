<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { LadderTable } from '#engine/core/ladder'
import type { TableView } from '#engine/protocol/host-messages'
import { findGame } from '../../games'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import UiButton from '../../ui/UiButton.vue'
import { useOpenTable } from '../open-table'
import { useLadder } from './progress'

const props = defineProps<{ table: TableView; won: boolean }>()
const { t } = useI18n()
const { ladder, next, nameOf } = useLadder(() => props.table.game)
const { question, climb } = useOpenTable()

const index = computed(() => ladder.value.findIndex(({ id }) => id === props.table.ladder?.id))
const played = computed(() => ladder.value[index.value])
const hasBeaten = computed(() => props.won && props.table.ladder?.counts)

const verdict = computed(() => {
  if (!played.value) return ''
  const blanks = {
    number: index.value + 1,
    tables: ladder.value.length,
    table: nameOf(played.value),
  }
  if (!hasBeaten.value) return t(props.won ? 'bots.ladder.helped' : 'bots.ladder.lost', blanks)
  return t(next.value ? 'bots.ladder.won' : 'bots.ladder.top', blanks)
})

function play(table: LadderTable): void {
  const game = findGame(props.table.game)
  if (game) climb(game, table)
}
</script>

<template>
  <div
    v-if="played && table.stage === 'finished'"
    class="ladder-result"
    data-testid="ladder-result"
  >
    <p>{{ verdict }}</p>
    <UiButton v-if="hasBeaten && next" variant="primary" icon="crown" @click="play(next)">{{
      t('bots.ladder.next', { table: nameOf(next) })
    }}</UiButton>
    <UiButton v-else variant="primary" icon="replay" @click="play(played)">{{
      t(hasBeaten ? 'bots.ladder.again' : 'bots.ladder.retry')
    }}</UiButton>
    <ConfirmDialog v-model="question" />
  </div>
</template>

<style scoped>
.ladder-result {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-1) var(--space-3);
  padding: 6px;
  border-top: 1px solid var(--brass-600);
  background: var(--felt-900);
}

p {
  color: var(--accent);
  font-size: var(--text-sm);
  font-weight: 600;
  text-align: center;
}

.ui-button {
  flex: 0 1 20rem;
}
</style>
