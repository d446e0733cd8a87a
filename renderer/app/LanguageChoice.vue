<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useProfileStore } from '../connection/profile-store'
import { LANGUAGES } from '../locales/files'
import UiChoice from '../ui/UiChoice.vue'

const OPTIONS = LANGUAGES.map(({ tag, name }) => ({ value: tag, label: name }))

defineProps<{ hideLabel?: boolean }>()
const { t } = useI18n()
const profile = useProfileStore()
</script>

<template>
  <UiChoice
    v-slot="{ option }"
    v-model="profile.language"
    :label="t('app.language')"
    :options="OPTIONS"
    :hide-label
  >
    <span :lang="option.value">{{ option.label }}</span>
  </UiChoice>
</template>
