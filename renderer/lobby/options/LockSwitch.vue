<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useTableStore } from '../../connection/table-store'
import UiSwitch from '../../ui/UiSwitch.vue'

defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()
</script>

<template>
  <UiSwitch
    :model-value="table.locked"
    :label="t('seats.lock')"
    :hint="t('seats.lockHint')"
    @update:model-value="(locked) => store.send({ type: 'configure', locked })"
  />
</template>
