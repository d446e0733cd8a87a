<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { LEVELS, type Level } from '#engine/core/bot'
import UiChoice from '../../ui/UiChoice.vue'

const level = defineModel<Level>({ required: true })
defineProps<{ hideLabel?: boolean }>()
const { t } = useI18n()

// The random bot is a yardstick for the others, and no company for a person.
const options = computed(() =>
  LEVELS.filter((value) => value !== 'random').map((value) => ({
    value,
    label: t(`seats.levels.${value}`),
  })),
)
</script>

<template>
  <UiChoice v-model="level" :label="t('seats.level')" :options :hide-label />
</template>
