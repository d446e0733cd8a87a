<script setup lang="ts">
import type { Options } from '#engine/games/family/schemas'
import UiChoice from '#renderer/ui/UiChoice.vue'
import { useSay } from './context'

const LENGTHS = [11, 6] as const

const options = defineModel<Options>({ required: true })
defineProps<{ disabled: boolean }>()
const say = useSay()
</script>

<!-- A lesson has a length of its own. -->
<template>
  <UiChoice
    v-if="!options.lesson"
    :model-value="options.rounds"
    :label="say('options.length')"
    :options="LENGTHS.map((value) => ({ value, label: say(`options.rounds${value}`) }))"
    :disabled
    @update:model-value="(rounds) => (options = { ...options, rounds })"
  />
</template>
