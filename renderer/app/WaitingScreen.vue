<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useOwnerStore } from '../connection/owner-store'
import { useTableStore } from '../connection/table-store'
import BigScreenButton from '../lobby/options/BigScreenButton.vue'
import { vHeadline } from '../ui/headline'
import UiIcon from '../ui/UiIcon.vue'
import ArrivalFrame from '../lobby/ArrivalFrame.vue'

const { t } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()

// Most waits are over before they could be read, and would only flash.
const noticeable = useTimeout(400)
const overdue = useTimeout(8000)

const wait = computed(() => {
  if (store.active?.state.noTable) return ownerStore.staleKey ? 'staleKey' : 'noTable'
  if (store.match) return 'loading'
  return overdue.value ? 'overdue' : 'connecting'
})
</script>

<template>
  <ArrivalFrame v-if="noticeable">
    <UiIcon name="hourglass" />
    <h1 v-headline>{{ t(`lobby.wait.${wait}.title`) }}</h1>
    <p role="status">{{ t(`lobby.wait.${wait}.text`) }}</p>
    <template #foot><BigScreenButton v-if="store.bigScreen" /></template>
  </ArrivalFrame>
</template>
