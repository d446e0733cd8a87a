<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useProfileStore } from '../connection/profile-store'
import { useTableStore } from '../connection/table-store'
import { useDeviceSeats } from '../table/seats/device-seats'
import UiButton from '../ui/UiButton.vue'
import AppearanceDialog from './appearance/AppearanceDialog.vue'

defineProps<{ variant?: 'primary' }>()
const { t } = useI18n()
const profile = useProfileStore()
const store = useTableStore()
const { claim } = useDeviceSeats()
const naming = ref(false)
</script>

<template>
  <UiButton :variant icon="hourglass" @click="naming = true">{{ t('party.queue.join') }}</UiButton>
  <AppearanceDialog
    v-if="naming"
    :title="t('party.queue.join')"
    :action="t('party.queue.confirm')"
    :hint="t('party.queue.hint')"
    :name="store.table?.you.name ?? profile.name"
    @submit="(request) => claim({ type: 'sit', wait: true, ...request })"
    @close="naming = false"
  />
</template>
