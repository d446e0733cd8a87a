<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { PartyTable } from '#engine/protocol/party-view'
import { useTableStore } from '../connection/table-store'
import GameChoice from '../lobby/GameChoice.vue'
import { whyNoBot, whyNoStart } from '../lobby/why-unavailable'
import { isolated } from '../table/wording'
import ConfirmDialog, { type Question } from '../ui/ConfirmDialog.vue'
import UiButton from '../ui/UiButton.vue'
import { usePartyStore } from './party-store'
import TableCard from './TableCard.vue'

const props = defineProps<{ table: PartyTable; current: boolean }>()
const emit = defineEmits<{ move: [person: number] }>()
const { t } = useI18n()
const store = useTableStore()
const party = usePartyStore()

const number = computed(() => props.table.number)
const question = shallowRef<Question | null>(null)

const nameAt = (seat: Seat): { name: string } => ({
  name: isolated(at(props.table.seats, seat).name),
})
const personAt = (seat: Seat): number | null => at(props.table.seats, seat).person

function move(seat: Seat): void {
  const person = personAt(seat)
  if (person !== null) emit('move', person)
}

function confirmStop(): void {
  const table = number.value
  question.value = {
    title: t('seats.abandonTitle'),
    text: t('seats.abandonText'),
    action: t('seats.abandon'),
    act: () => store.send({ type: 'backToLobby', table }),
  }
}

function confirmClose(): void {
  const table = number.value
  question.value = {
    title: t('party.closeTitle', { number: table }),
    text: t('party.closeText'),
    action: t('party.closeTable'),
    act: () => store.send({ type: 'removeTable', table }),
  }
}
</script>

<template>
  <TableCard class="runner-table-card" :table :current>
    <template #seat="{ seat }">
      <template v-if="table.stage === 'lobby'">
        <UiButton
          v-if="personAt(seat) === null"
          guarded
          variant="quiet"
          icon="trash"
          :label="t('seats.removeWho', nameAt(seat))"
          @click="store.send({ type: 'removeSeat', seat, table: number })"
        />
        <UiButton
          v-else
          variant="quiet"
          icon="forward"
          :label="t('party.move', nameAt(seat))"
          @click="move(seat)"
        />
      </template>
      <template v-else-if="table.seats[seat]?.slow">
        <UiButton
          variant="quiet"
          icon="bell"
          :label="t('seats.nudgeWho', nameAt(seat))"
          @click="store.send({ type: 'nudge', seat, table: number })"
        />
        <UiButton
          guarded
          variant="quiet"
          icon="bot"
          :label="t('seats.moveForWho', nameAt(seat))"
          @click="store.send({ type: 'moveFor', seat, table: number })"
        />
      </template>
    </template>

    <GameChoice v-if="table.stage === 'lobby'" :table />
    <div class="actions">
      <slot />
      <UiButton v-if="table.stage === 'playing'" size="small" icon="leave" @click="confirmStop">
        {{ t('seats.abandon') }}
      </UiButton>
      <template v-else>
        <UiButton
          v-if="table.stage === 'lobby'"
          size="small"
          icon="bot"
          :why="whyNoBot(table.seats.length, table.size)"
          @click="store.send({ type: 'addBot', level: 'normal', table: number })"
        >
          {{ t('lobby.addBot') }}
        </UiButton>
        <UiButton
          v-else
          guarded
          size="small"
          @click="store.send({ type: 'backToLobby', table: number })"
        >
          {{ t('result.lobby') }}
        </UiButton>
        <UiButton
          guarded
          size="small"
          icon="cards"
          :why="whyNoStart(table.seats.length, table.size)"
          @click="store.send({ type: 'start', table: number })"
        >
          {{ t(table.stage === 'lobby' ? 'party.start' : 'result.rematch') }}
        </UiButton>
        <UiButton
          v-if="party.hasSeveralTables"
          class="close"
          variant="quiet"
          icon="close"
          :label="t('party.closeTable')"
          @click="confirmClose"
        />
      </template>
    </div>
    <ConfirmDialog v-model="question" />
  </TableCard>
</template>

<style scoped>
.runner-table-card {
  --seat-row: var(--tap);
}

.ui-choice {
  font-size: var(--text-sm);
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}

.actions > :deep(:not(.close)) {
  flex: 1 1 auto;
}
</style>
