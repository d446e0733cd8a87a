<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import UiButton from '../ui/UiButton.vue'

const CreditsDialog = defineAsyncComponent(() => import('./CreditsDialog.vue'))

const { t } = useI18n()
const open = ref(false)
</script>

<template>
  <UiButton variant="quiet" size="small" @click="open = true">{{ t('app.credits') }}</UiButton>
  <CreditsDialog v-if="open" @close="open = false" />
</template>
