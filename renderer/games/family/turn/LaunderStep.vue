<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import { launderingFee } from '#engine/games/family/laundering'
import type { PromptOf } from '#engine/games/family/schemas'
import UiStepper from '#renderer/ui/UiStepper.vue'
import { useBounded } from '../panel/choices'
import ConfirmBar from '../panel/ConfirmBar.vue'
import { useSay, useTable } from '../table'
import { money } from '../words'

const { prompt } = defineProps<{ prompt: PromptOf<'turn'> }>()
const { board } = useTable()
const say = useSay()

const range = computed(() => prompt.launder ?? { min: 0, max: 0 })
const sum = useBounded(range.value.max, () => range.value)
const figures = computed(() => {
  const { cash, laundered, hirelings } = board.view
  const seat = board.view.seat ?? 0
  const fee = launderingFee(sum.value, hirelings.auditor?.employer === seat)
  return { fee, left: at(cash, seat) - sum.value - fee, total: at(laundered, seat) + sum.value }
})
const advice = computed(() => {
  if (prompt.mustLaunder) return 'forced'
  return figures.value.fee === 0 ? 'free' : 'usual'
})
</script>

<template>
  <p class="note">{{ say(`launder.${advice}`, { sum: money(range.min) }) }}</p>
  <UiStepper
    v-model="sum"
    :label="say('step.launder')"
    v-bind="range"
    :format="money"
    slider
    data-testid="sum"
  />
  <dl>
    <div v-for="(amount, figure) in figures" :key="figure">
      <dt class="note">{{ say(`launder.${figure}`) }}</dt>
      <dd :data-testid="figure">{{ money(amount) }}</dd>
    </div>
  </dl>
  <ConfirmBar :label="say('launder.confirm', { sum: money(sum) })" :move="{ type: 'launder', sum }">
    <slot />
  </ConfirmBar>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-around;
  gap: var(--space-2);
  text-align: center;
}

dd {
  font-size: var(--text-lg);
  font-weight: 600;
}
</style>
