<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { LANGUAGES, type Language } from '#engine/protocol/words'
import { useProfileStore } from '../connection/profile-store'
import UiChoice from '../ui/UiChoice.vue'

/** Each in its own tongue, for whoever cannot read the one on show. */
const NAMES: Record<Language, string> = { en: 'English', it: 'Italiano' }
const OPTIONS = LANGUAGES.map((value) => ({ value, label: NAMES[value] }))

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
