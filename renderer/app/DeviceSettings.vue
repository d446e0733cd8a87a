<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useProfileStore } from '../connection/profile-store'
import UiSwitch from '../ui/UiSwitch.vue'
import CreditsButton from './CreditsButton.vue'
import LanguageChoice from './LanguageChoice.vue'

const { t } = useI18n()
const profile = useProfileStore()
</script>

<template>
  <div class="device-settings">
    <LanguageChoice />
    <UiSwitch v-model="profile.sound" :label="t('app.sound')" />
    <CreditsButton />
  </div>
</template>

<style scoped>
.device-settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}
</style>
