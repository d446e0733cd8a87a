<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../../connection/table-store'
import { BIG_SCREEN } from '../../app/current-table'
import UiButton from '../../ui/UiButton.vue'

defineProps<{ prominent?: boolean }>()
const { t } = useI18n()
const store = useTableStore()

function toggle(): void {
  // A television shows no hand, so it has no seat.
  for (const guest of store.seated) guest.send({ type: 'stand' })
  location.hash = store.bigScreen ? '' : BIG_SCREEN
}
</script>

<template>
  <UiButton
    :variant="prominent ? 'primary' : 'quiet'"
    :size="prominent ? undefined : 'small'"
    icon="tv"
    @click="toggle"
  >
    {{ t(store.bigScreen ? 'seats.leaveBigScreen' : 'seats.bigScreen') }}
  </UiButton>
</template>
