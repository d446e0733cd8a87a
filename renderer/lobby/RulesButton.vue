<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../connection/table-store'
import RulesDialog from '../table/learn/RulesDialog.vue'
import UiButton from '../ui/UiButton.vue'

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
