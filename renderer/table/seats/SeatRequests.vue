<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import NoticeCard from '../../app/NoticeCard.vue'
import { useTableStore } from '../../connection/table-store'
import UiButton from '../../ui/UiButton.vue'
import { requestText } from './request-text'

const { t } = useI18n()
const store = useTableStore()

/** The oldest request that any seat on this device may answer. The rest wait their turn. */
const oldest = computed(() => {
  for (const answerer of store.guests) {
    const { table, online } = answerer.state
    const request = table?.requests[0]
    if (online && request) return { answerer, request, text: requestText(request, table, t) }
  }
  return undefined
})
watch(
  () => oldest.value?.request.guest,
  (guest) => guest !== undefined && window.backroom?.callAttention('request'),
)

function answer(approve: boolean): void {
  if (!oldest.value) return
  const { answerer, request } = oldest.value
  answerer.send({ type: 'answerRequest', guest: request.guest, approve })
}
</script>

<template>
  <NoticeCard v-if="oldest" :key="oldest.request.guest" icon="person" :text="oldest.text">
    <UiButton guarded @click="answer(false)">{{ t('seats.decline') }}</UiButton>
    <UiButton variant="primary" @click="answer(true)">
      {{ t(oldest.request.seat === null ? 'seats.letIn' : 'seats.approve') }}
    </UiButton>
  </NoticeCard>
</template>
