<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../link/table-store'
import UiButton from '../ui/UiButton.vue'

const RulesDialog = defineAsyncComponent(() => import('../table/learn/RulesDialog.vue'))

defineProps<{ title: string; quiet?: boolean }>()
const { t } = useI18n()
const store = useTableStore()
const reading = ref(false)
</script>

<template>
  <UiButton
    :variant="quiet ? 'quiet' : 'secondary'"
    :size="quiet ? 'small' : undefined"
    icon="book"
    @click="reading = true"
  >
    {{ t('lobby.rules') }}
  </UiButton>
  <RulesDialog
    v-if="reading && store.screens"
    :screens="store.screens"
    :title
    @close="reading = false"
  />
</template>
