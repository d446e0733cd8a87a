<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import credits from '../../docs/credits.md'
import ManualPage from '../table/learn/ManualPage.vue'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'

const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()

const licences = ref<string>()

async function fetchLicences(): Promise<void> {
  licences.value = await (await fetch('/licenses.md')).text()
}
</script>

<template>
  <UiDialog open wide :title="t('app.credits')" @update:open="emit('close')">
    <ManualPage :html="credits" lang="en" />
    <UiButton icon="log" @click="fetchLicences">{{ t('app.licences') }}</UiButton>
    <pre v-if="licences" lang="en">{{ licences }}</pre>
  </UiDialog>
</template>

<style scoped>
.ui-button {
  margin-top: var(--space-3);
}

pre {
  font-size: var(--text-xs);
  white-space: pre-wrap;
}
</style>
