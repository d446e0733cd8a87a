<script setup lang="ts">
import type { WhyClosed } from '#engine/games/family/planning/closed-steps'
import UiStepper from '#renderer/ui/UiStepper.vue'
import { useDraft } from '../draft/store'
import { useSay } from '../context'
import { money } from '../words'

const { max } = defineProps<{
  min: number
  max: number
  sum: number
  fee: number
  closed: WhyClosed | undefined
}>()
const { plan } = useDraft()
const say = useSay()

/** The top of the range stays "the most" when a purchase is taken back. */
function choose(sum: number): void {
  plan.edit({ launder: sum === max ? 'most' : sum })
}
</script>

<template>
  <p v-if="closed" class="note">{{ say(`plan.why.${closed}`) }}</p>
  <template v-else>
    <UiStepper
      :model-value="sum"
      :label="say('plan.launder')"
      :min
      :max
      :format="money"
      slider
      data-testid="sum"
      @update:model-value="choose"
    />
    <p class="note">
      {{ sum > 0 && fee === 0 ? say('launder.free') : say('launder.fee', { sum: money(fee) }) }}
      {{ min > 0 ? say('launder.forced', { sum: money(min) }) : say('launder.about') }}
    </p>
  </template>
</template>
