<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { GAMES } from '../games'
import { useTableStore } from '../connection/table-store'
import UiChoice from '../ui/UiChoice.vue'

const CHOICES = GAMES.map(({ id, title }) => ({ value: id, label: title }))

defineProps<{ table: { number: number; game: string } }>()
const { t } = useI18n()
const store = useTableStore()
</script>

<template>
  <UiChoice
    hide-label
    :model-value="table.game"
    :label="t('lobby.game')"
    :options="CHOICES"
    @update:model-value="(game) => store.send({ type: 'configure', table: table.number, game })"
  />
</template>
