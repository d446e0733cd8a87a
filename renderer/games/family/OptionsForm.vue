<script setup lang="ts">
import { HOUSE_RULES } from '#engine/games/family/board'
import type { Options } from '#engine/games/family/schemas'
import UiChoice from '#renderer/ui/UiChoice.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import { useSay } from './context'

const LENGTHS = [11, 6] as const

/** An option that has not been chosen yet may be missing. */
const options = defineModel<Partial<Options>>({ required: true })
defineProps<{ disabled: boolean }>()
const say = useSay()
</script>

<!-- A lesson has a length of its own, and teaches the usual rules. -->
<template>
  <template v-if="!options.lesson">
    <UiChoice
      :model-value="options.rounds ?? LENGTHS[0]"
      :label="say('options.length')"
      :options="LENGTHS.map((value) => ({ value, label: say(`options.rounds${value}`) }))"
      :disabled
      @update:model-value="(rounds) => (options = { ...options, rounds })"
    />
    <UiSwitch
      v-for="rule in HOUSE_RULES"
      :key="rule"
      :model-value="!!options[rule]"
      :label="say(`options.${rule}.name`)"
      :hint="say(`options.${rule}.hint`)"
      :disabled
      @update:model-value="(on) => (options = { ...options, [rule]: on })"
    />
  </template>
</template>
