<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '#engine/core/game'
import type { GameRecord } from '#engine/protocol/fields'
import { loadGame } from './load-game'
import UiButton from '../ui/UiButton.vue'
import ReplayTable from './replay/ReplayTable.vue'
import { reconstructOpenly } from './replay/moments'

const props = defineProps<{
  record: GameRecord
  /** Opens by acting out the move that makes this many. */
  afterMoves?: number
  /** Opens as this seat saw the game, and not with all cards open. */
  seat?: Seat
}>()
defineEmits<{ close: [] }>()
const { t } = useI18n()

/** Undefined while they load. */
const screens = computedAsync(
  async () => (await loadGame(props.record.game).catch(() => null)) ?? null,
)
const open = computed(() => screens.value && reconstructOpenly(screens.value.rules, props.record))
</script>

<template>
  <ReplayTable
    v-if="screens && open"
    :screens
    :record
    :open
    :after-moves
    :seat
    @close="$emit('close')"
  >
    <template #aids><slot name="aids" /></template>
    <template #note="place"><slot name="note" v-bind="place" /></template>
  </ReplayTable>
  <main v-else-if="screens !== undefined" class="no-replay">
    <p role="alert">{{ t('replay.damaged') }}</p>
    <UiButton icon="back" @click="$emit('close')">{{ t('replay.close') }}</UiButton>
  </main>
</template>

<style scoped>
.no-replay {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-4);
  min-height: 100dvh;
  padding: var(--space-4);
  text-align: center;
}
</style>
