<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import DeviceSettings from './DeviceSettings.vue'

const { t } = useI18n()
const open = ref(false)
</script>

<template>
  <UiButton variant="quiet" icon="globe" :label="t('app.settings')" @click="open = true" />
  <UiDialog v-model:open="open" :title="t('app.settings')"><DeviceSettings /></UiDialog>
</template>
