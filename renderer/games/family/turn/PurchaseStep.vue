<script setup lang="ts">
import { computed } from 'vue'
import { PRICE } from '#engine/games/family/board'
import type { Move, PromptOf } from '#engine/games/family/schemas'
import UiStepper from '#renderer/ui/UiStepper.vue'
import { useMapDraft } from '../map/draft'
import { useBounded } from '../panel/choices'
import ConfirmBar from '../panel/ConfirmBar.vue'
import { useSay, useTable } from '../table'
import { money, named } from '../words'

const { prompt } = defineProps<{ prompt: PromptOf<'turn'> }>()
const { board } = useTable()
const say = useSay()

// The steps that are only a price: Lieutenants, the Liquidator, the Auditor and an Official.
const { step } = useMapDraft()
const hireling = step === 'liquidator' || step === 'auditor' ? step : null
const range = computed(() => {
  const offered = step === 'lieutenants' ? prompt.lieutenants : hireling && prompt[hireling]
  return offered ?? { min: PRICE.official, max: PRICE.official }
})
const amount = useBounded(0, () => range.value)
const price = computed(() => amount.value * (step === 'lieutenants' ? PRICE.lieutenant : 1))
const job = computed(() => hireling && board.view.hirelings[hireling])

const move = computed((): Move => {
  if (hireling) return { type: 'hire', hireling, price: amount.value }
  return step === 'official'
    ? { type: 'bribeOfficial' }
    : { type: 'buyLieutenants', count: amount.value }
})
</script>

<template>
  <p class="note">{{ say(`turn.about.${step}`) }}</p>
  <p v-if="job" class="note">
    {{ say('turn.employed', { who: named(job.employer), sum: money(job.price) }) }}
  </p>
  <UiStepper
    v-if="range.max > range.min"
    v-model="amount"
    :label="say(hireling ? 'turn.bid' : 'turn.howMany')"
    v-bind="range"
    :format="hireling ? money : String"
    :slider="!!hireling"
    data-testid="sum"
  />
  <ConfirmBar :label="say(`turn.buy.${move.type}`, { sum: money(price) })" :move>
    <slot />
  </ConfirmBar>
</template>
