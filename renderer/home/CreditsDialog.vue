<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import credits from '../../docs/credits.md'
import ManualPage from '../table/learn/ManualPage.vue'
import UiDialog from '../ui/UiDialog.vue'

const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
</script>

<template>
  <UiDialog open wide :title="t('home.credits')" @update:open="emit('close')">
    <ManualPage :html="credits" lang="en" />
  </UiDialog>
</template>
