<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import UiButton from '../../ui/UiButton.vue'
import { useSecretsStore } from './store'

const { t } = useI18n()
const secrets = useSecretsStore()

function toggle(): void {
  secrets.faceDown = !secrets.covered
  secrets.peeking = false
}
</script>

<template>
  <UiButton
    variant="quiet"
    :icon="secrets.covered ? 'eye' : 'eyeOff'"
    :label="t(secrets.covered ? 'table.turnFaceUp' : 'table.turnFaceDown')"
    @click="toggle"
  />
</template>
