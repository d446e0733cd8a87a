<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'

/** Something that cannot be taken back. */
export interface Question {
  title: string
  text: string
  action: string
  act(): unknown
}

const question = defineModel<Question | null>({ required: true })
const { t } = useI18n()

function confirm(): void {
  const asked = question.value
  question.value = null
  asked?.act()
}
</script>

<template>
  <UiDialog v-if="question" open :title="question.title" @update:open="question = null">
    <p>{{ question.text }}</p>
    <template #actions>
      <UiButton @click="question = null">{{ t('app.cancel') }}</UiButton>
      <UiButton variant="danger" @click="confirm">{{ question.action }}</UiButton>
    </template>
  </UiDialog>
</template>
