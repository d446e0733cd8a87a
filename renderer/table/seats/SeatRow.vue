<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '#engine/core/game'
import type { Player, TableView } from '#engine/protocol/host-messages'
import { useTableStore } from '../../connection/table-store'
import { isolated } from '../wording'
import SeatBadge from '../../ui/SeatBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import LevelChoice from '../../lobby/options/LevelChoice.vue'
import { roleOf } from './role'
import { displayName } from '../../locales/names'

const props = defineProps<{ table: TableView; player: Player; seat: Seat; waitedFor: boolean }>()
const emit = defineEmits<{ ask: []; remove: [] }>()
const { t } = useI18n()
const store = useTableStore()

const local = computed(() => store.seated.find(({ seat }) => seat === props.seat))
const own = computed(() => props.table.you.seat === props.seat)
const speaksFor = computed(() => own.value || (props.table.you.runs && props.player.away))
/** Someone who has a seat already can only add one that nobody is playing. */
const mayAsk = computed(
  () =>
    !local.value &&
    !store.bigScreen &&
    (store.seated.length === 0 || props.player.away || props.player.bot !== null),
)
</script>

<template>
  <li class="seat-row">
    <SeatBadge :player :seat :you="own">{{ roleOf(player) }}</SeatBadge>
    <div class="actions" role="group" :aria-label="displayName(player.name)">
      <!-- Disabled and not hidden, or the rows would jump with every move. -->
      <UiButton
        v-if="table.stage === 'playing' && !local && !player.bot && !player.away"
        icon="bell"
        :label="t('seats.nudgeWho', { name: isolated(player.name) })"
        :why="waitedFor ? undefined : t('refusals.table.notAwaited')"
        @click="store.send({ type: 'nudge', seat })"
      />
      <UiButton
        v-if="player.slow && table.you.runs && !own"
        guarded
        size="small"
        @click="store.send({ type: 'moveFor', seat })"
      >
        {{ t('seats.moveFor') }}
      </UiButton>
      <template v-if="player.person && player.bot">
        <LevelChoice
          v-if="speaksFor"
          hide-label
          :model-value="player.bot"
          @update:model-value="(level) => store.send({ type: 'standIn', seat, level })"
        />
        <UiButton
          v-if="own || table.you.runs"
          guarded
          size="small"
          @click="store.send({ type: 'handBack', seat })"
        >
          {{ t(own ? 'seats.takeBack' : 'seats.handBack') }}
        </UiButton>
      </template>
      <UiButton
        v-else-if="speaksFor && table.stage === 'playing'"
        guarded
        size="small"
        icon="bot"
        @click="store.send({ type: 'standIn', seat, level: 'normal' })"
      >
        {{ t('seats.standIn') }}
      </UiButton>
      <UiButton
        v-if="table.you.asked === seat"
        size="small"
        @click="store.send({ type: 'withdrawRequest' })"
      >
        {{ t('seats.withdraw') }}
      </UiButton>
      <UiButton v-else-if="mayAsk" size="small" @click="emit('ask')">
        {{ t(store.seated.length > 0 ? 'seats.playHere' : 'seats.askThis') }}
      </UiButton>
      <UiButton
        v-if="table.you.runs && player.person && !own"
        variant="quiet"
        icon="trash"
        :label="t('seats.removeWho', { name: isolated(player.name) })"
        @click="emit('remove')"
      />
    </div>
  </li>
</template>

<style scoped>
.seat-row,
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}

.seat-row {
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--line);
}

.actions {
  justify-content: flex-end;
  margin-inline-start: auto;
  font-size: var(--text-sm);
}

.actions:empty {
  display: none;
}
</style>
