<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { televisionOpen } from '../connection/television'
import UiButton from '../ui/UiButton.vue'

const { t, locale } = useI18n()

function toggle(): void {
  if (televisionOpen.value) window.backroom?.closeTelevision()
  else window.backroom?.openTelevision(locale.value)
}
</script>

<template>
  <UiButton size="small" icon="tv" @click="toggle">
    {{ t(televisionOpen ? 'lobby.television.close' : 'lobby.television.show') }}
  </UiButton>
  <p v-if="televisionOpen">{{ t('lobby.television.extend') }}</p>
</template>

<style scoped>
p {
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
