<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import NoticeCard from '../../app/NoticeCard.vue'
import type { Guest } from '../../connection/guest'
import { useTableStore } from '../../connection/table-store'
import UiButton from '../../ui/UiButton.vue'
import { isolated } from '../wording'

const props = defineProps<{ guest: Guest }>()
const { t } = useI18n()
const store = useTableStore()

const you = computed(() => props.guest.state.table?.you)
const text = computed(() => {
  const device = you.value?.lost?.device
  return device ? t('seats.lostTo', { device: isolated(device) }) : t('seats.lost')
})

const dismissed = ref(false)

function dismiss(): void {
  dismissed.value = true
  if (store.guests.length > 1) store.dropGuest(props.guest)
}
</script>

<template>
  <NoticeCard v-if="!dismissed && !you?.asking" icon="warning" :text>
    <UiButton variant="primary" @click="guest.send({ type: 'takeBack' })">
      {{ t(you?.lost?.device ? 'seats.takeBack' : 'seats.askBack') }}
    </UiButton>
    <UiButton guarded variant="quiet" icon="close" :label="t('app.dismiss')" @click="dismiss" />
  </NoticeCard>
</template>
