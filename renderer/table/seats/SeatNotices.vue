<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import NoticeCard from '../../app/NoticeCard.vue'
import { useTableStore } from '../../connection/table-store'
import QueueNotice from '../../party/QueueNotice.vue'
import UiButton from '../../ui/UiButton.vue'
import { isolated } from '../wording'
import LostSeatNotice from './LostSeatNotice.vue'
import SeatRequests from './SeatRequests.vue'

const { t } = useI18n()
const store = useTableStore()

const unseated = computed(() => store.guests.filter(({ state }) => state.table?.you.lost))

/** Whoever waits for approval, unless it is for a seat in the game on show: `SeatStrip` has that. */
const asker = computed(() =>
  store.guests.find((guest) => {
    const you = guest.state.table?.you
    const inStrip =
      guest === store.active && you?.asked !== null && store.match?.view.result === null
    return you?.asking && !inStrip
  }),
)

/** The clock's last seconds, for a seat on this device. A television counts for anyone. */
const countdown = computed(() => {
  const player = store.table?.players.find(
    ({ secondsLeft }, seat) =>
      secondsLeft !== null &&
      (store.bigScreen || store.seated.some((guest) => guest.seat === seat)),
  )
  if (!player || store.table?.paused) return undefined
  return t('seats.countdown', { name: isolated(player.name), seconds: player.secondsLeft })
})
</script>

<template>
  <SeatRequests />
  <LostSeatNotice v-for="guest in unseated" :key="guest.token" :guest />
  <NoticeCard v-if="asker" icon="hourglass" :text="t('seats.requestWaits')">
    <UiButton guarded size="small" @click="asker.send({ type: 'withdrawRequest' })">
      {{ t('seats.withdraw') }}
    </UiButton>
  </NoticeCard>
  <QueueNotice />
  <!-- A screen reader would otherwise read out every second. -->
  <NoticeCard v-if="countdown" role="timer" aria-live="off" icon="clock" :text="countdown" />
</template>
