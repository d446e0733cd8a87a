<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../../connection/table-store'
import { BIG_SCREEN } from '../../app/current-table'
import { useDeviceSeats } from '../../table/seats/device-seats'
import UiButton from '../../ui/UiButton.vue'

defineProps<{ prominent?: boolean }>()
const { t } = useI18n()
const store = useTableStore()
const { standUp } = useDeviceSeats()

function toggle(): void {
  // A television shows no hand, so it has no seat.
  standUp()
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
