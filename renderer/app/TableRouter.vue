<script setup lang="ts">
import { useStorage } from '@vueuse/core'
import { computed, watch, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import { loadGame, useGameScreens } from '../table/load-game'
import { useTableStore } from '../connection/table-store'
import { useDeviceSeats } from '../table/seats/device-seats'
import PlayScreen from '../table/seats/PlayScreen.vue'
import ArrivalScreen from '../lobby/ArrivalScreen.vue'
import StageLobby from '../stage/StageLobby.vue'
import ClosedScreen from './ClosedScreen.vue'
import LobbyScreen from '../lobby/LobbyScreen.vue'
import WaitingScreen from './WaitingScreen.vue'
import { tabStorage } from '../connection/storage'

const { t } = useI18n()
const store = useTableStore()
const screens = useGameScreens()
useDeviceSeats()

/** The table at which this tab has got past the door, to sit or to watch. */
const admittedTo = useStorage('backroom.admittedTo', '', tabStorage)
const admitted = computed(
  () => store.bigScreen || store.seated.length > 0 || admittedTo.value === store.table?.id,
)
const bye = computed(() => store.active?.state.bye)

watchEffect(() => {
  if (store.table && store.seated.length > 0) admittedTo.value = store.table.id
})

// Not at the door, which is a phone's first load.
watch(
  () => admitted.value && store.table?.game,
  (game) => game && loadGame(game),
  { immediate: true },
)

// So that the owner knows it among the spectators.
watch(
  () => store.bigScreen && store.online,
  (on) => on && store.send({ type: 'rename', name: t('seats.bigScreenName') }),
)

// Between games no hand is on show, and the device goes back to its own player.
watchEffect(() => {
  if (store.table?.stage === 'lobby') store.active = store.guests[0] ?? null
})
</script>

<template>
  <ClosedScreen v-if="bye" :farewell="bye" />
  <WaitingScreen v-else-if="!store.table" />
  <ArrivalScreen v-else-if="!admitted" :table="store.table" @enter="admittedTo = store.table.id" />
  <PlayScreen v-else-if="store.match && screens" />
  <WaitingScreen v-else-if="store.table.stage !== 'lobby'" />
  <StageLobby v-else-if="store.bigScreen" :table="store.table" />
  <LobbyScreen v-else :table="store.table" />
</template>
