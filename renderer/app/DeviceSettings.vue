<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useProfileStore } from '../connection/profile-store'
import { useSecretsStore } from '../table/secrets/store'
import UiSwitch from '../ui/UiSwitch.vue'
import CreditsButton from './CreditsButton.vue'
import LanguageChoice from './LanguageChoice.vue'

const { t } = useI18n()
const profile = useProfileStore()
const secrets = useSecretsStore()
</script>

<template>
  <div class="device-settings">
    <LanguageChoice />
    <UiSwitch v-model="profile.sound" :label="t('app.sound')" />
    <UiSwitch v-model="secrets.faceDown" :label="t('table.keepFaceDown')" />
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
