<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { PACES } from '#engine/protocol/words'
import { useTableStore } from '../../connection/table-store'
import UiChoice from '../../ui/UiChoice.vue'

defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()
const paces = computed(() => PACES.map((value) => ({ value, label: t(`seats.paces.${value}`) })))
</script>

<template>
  <UiChoice
    :model-value="table.pace"
    :label="t('seats.pace')"
    :options="paces"
    @update:model-value="(pace) => store.send({ type: 'configure', pace })"
  />
</template>
