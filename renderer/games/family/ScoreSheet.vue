<script setup lang="ts">
import { computed } from 'vue'
import type { View } from '#engine/games/family/schemas'
import type { ScoreSheetProps } from '#renderer/table/contract'
import GameIcon from './art/GameIcon.vue'
import { figuresOf } from './seats/figures'
import { useSay } from './context'
import { money } from './words'

const { view, seat } = defineProps<ScoreSheetProps<View>>()
const say = useSay()
const figures = computed(() => figuresOf(view, seat))
</script>

<template>
  <dl class="score-sheet">
    <div class="total">
      <dt><GameIcon name="laundered" /> {{ say('seat.laundered') }}</dt>
      <dd>{{ money(figures.laundered) }}</dd>
    </div>
    <div>
      <dt><GameIcon name="cash" /> {{ say('score.cash') }}</dt>
      <dd>{{ money(figures.cash) }}</dd>
    </div>
    <div v-for="record in ['kept', 'broken'] as const" :key="record">
      <dt><GameIcon :name="record" /> {{ say(`seat.${record}`) }}</dt>
      <dd>{{ figures[record] }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.score-sheet {
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
}

.score-sheet > div {
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);
  padding-block: 2px;
}

.total {
  border-bottom: 3px double var(--line-strong);
  color: var(--accent);
  font-size: var(--text-md);
  font-weight: 600;
}
</style>
