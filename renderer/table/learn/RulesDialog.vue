<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameScreens } from '../contract'
import { loadManual } from '../../locales/files'
import UiChoice from '../../ui/UiChoice.vue'
import UiDialog from '../../ui/UiDialog.vue'
import ManualPage from './ManualPage.vue'

const PAGES = ['reference', 'manual'] as const

const props = defineProps<{ screens: GameScreens; title: string }>()
defineEmits<{ close: [] }>()
const { t, locale } = useI18n()

const page = ref<(typeof PAGES)[number]>('reference')
const options = computed(() => PAGES.map((value) => ({ value, label: t(`table.${value}`) })))
const manual = computedAsync(() => loadManual(props.screens.rules.id, locale.value), undefined, {
  lazy: true,
})
</script>

<template>
  <UiDialog open wide tall :title @update:open="$emit('close')">
    <UiChoice v-model="page" class="pages" :label="t('table.rules')" hide-label :options />
    <component :is="screens.Reference" v-if="page === 'reference'" />
    <ManualPage v-else-if="manual" :html="manual.html" :lang="manual.language" />
  </UiDialog>
</template>

<style scoped>
.pages {
  max-width: 26rem;
  margin: 0 auto min(var(--space-4), 1.4vh);
}
</style>
