<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../link/table-store'
import { BIG_SCREEN } from '../link/whereabouts'
import UiButton from '../ui/UiButton.vue'

const { t } = useI18n()
const store = useTableStore()

function toggle(): void {
  location.hash = store.bigScreen ? '' : BIG_SCREEN
}
</script>

<template>
  <UiButton variant="quiet" size="small" icon="tv" @click="toggle">
    {{ t(store.bigScreen ? 'seats.leaveBigScreen' : 'seats.bigScreen') }}
  </UiButton>
</template>
