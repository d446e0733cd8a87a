<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import NoticeCard from '../../app/NoticeCard.vue'
import { useTableStore } from '../../connection/table-store'
import { isolated } from '../wording'
import UiButton from '../../ui/UiButton.vue'

const { t } = useI18n()
const store = useTableStore()

/** The oldest request that any seat on this device may answer. The rest wait their turn. */
const request = computed(() => {
  for (const answerer of store.guests) {
    const { table, online } = answerer.state
    const first = table?.requests[0]
    const holder = first && table.players[first.seat ?? -1]
    if (!online || !holder) continue
    const names = { asker: isolated(first.name), holder: isolated(holder.name) }
    const ofOther = first.name === holder.name ? 'seats.wantsBack' : 'seats.wantsSeat'
    const text = t(first.seat === answerer.seat ? 'seats.wantsYours' : ofOther, names)
    const answer = (approve: boolean): boolean =>
      answerer.send({ type: 'answerRequest', guest: first.guest, approve })
    return { key: first.guest, text, answer }
  }
  return null
})
watch(
  () => request.value?.key,
  (key) => key && window.backroom?.callAttention(),
)
</script>

<template>
  <NoticeCard v-if="request" :key="request.key" icon="person" :text="request.text">
    <UiButton guarded @click="request.answer(false)">{{ t('seats.decline') }}</UiButton>
    <UiButton variant="primary" @click="request.answer(true)">{{ t('seats.approve') }}</UiButton>
  </NoticeCard>
</template>
