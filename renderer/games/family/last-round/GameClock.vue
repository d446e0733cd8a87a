<script setup lang="ts">
import { useTimestamp } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import UiIcon from '#renderer/ui/UiIcon.vue'
import { useBoard, useSay } from '../context'
import LastRoundVote from './LastRoundVote.vue'
import { likelyEnd } from './pace'
import { useRoundStarts } from './round-starts'

const { board } = useBoard()
const say = useSay()
const { locale } = useI18n()
const starts = useRoundStarts(board)
const now = useTimestamp({ interval: 10_000 })

function endOf(round: number): string | undefined {
  const end = likelyEnd(starts.value, round, now.value)
  return end ? new Date(end).toLocaleTimeString(locale.value, { timeStyle: 'short' }) : undefined
}

const time = computed(() => endOf(board.view.rounds))
const sooner = computed(() => board.view.standing?.lastRound && endOf(board.view.round + 1))
</script>

<template>
  <div v-if="!board.view.result && !board.replay" class="game-clock">
    <p data-testid="likely-end">
      <UiIcon name="clock" />
      {{ time ? say('lastRound.likelyEnd', { time }) : say('lastRound.noPace') }}
      <template v-if="sooner">{{ say('lastRound.sooner', { time: sooner }) }}</template>
    </p>
    <p v-if="board.view.lastRound.called" class="note">
      {{ say('log.lastRoundCalled', { rounds: board.view.rounds }) }}
    </p>
    <LastRoundVote v-else-if="board.view.standing?.lastRound" />
  </div>
</template>

<style scoped>
.game-clock {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}
</style>
