<script setup lang="ts">
import { useStorage } from '@vueuse/core'
import { computed, defineAsyncComponent, watch, watchEffect, type Component } from 'vue'
import { loadGame, useGameScreens } from '../table/load-game'
import { useTableStore } from '../connection/table-store'
import { useDeviceSeats } from '../table/seats/device-seats'
import ArrivalScreen from '../lobby/ArrivalScreen.vue'
import LockedOutScreen from '../lobby/LockedOutScreen.vue'
import PartyDialogs from '../party/PartyDialogs.vue'
import ClosedScreen from './ClosedScreen.vue'
import WaitingScreen from './WaitingScreen.vue'
import { tabStorage } from '../connection/storage'

const loadPlayScreen = (): Promise<Component> => import('../table/seats/PlayScreen.vue')
const PlayScreen = defineAsyncComponent(loadPlayScreen)
const LobbyScreen = defineAsyncComponent(() => import('../lobby/LobbyScreen.vue'))
const PodiumScreen = defineAsyncComponent(() => import('../party/PodiumScreen.vue'))
const StageScreen = defineAsyncComponent(() => import('../stage/StageScreen.vue'))

const store = useTableStore()
const screens = useGameScreens()
useDeviceSeats()

/** The party in which this tab has got past the arrival screen, to sit or to watch. */
const admittedTo = useStorage('backroom.admittedTo', '', tabStorage)
const isPlayer = computed(() => {
  const you = store.table?.you
  const asksInPlay = store.match !== null && typeof you?.asked === 'number'
  return store.seated.length > 0 || Boolean(you?.queued) || asksInPlay
})
const admitted = computed(
  () => store.bigScreen || isPlayer.value || admittedTo.value === store.table?.id,
)
const bye = computed(() => store.active?.state.bye)

watchEffect(() => {
  if (store.table && isPlayer.value) admittedTo.value = store.table.id
})

// Ahead of the deal, but not on the arrival screen, which is a phone's first load.
watch(
  () => admitted.value && store.table?.game,
  (game) => game && Promise.all([loadGame(game), loadPlayScreen()]),
  { immediate: true },
)

// Between games no hand is on show, and the device goes back to its own player.
watchEffect(() => {
  if (store.table?.stage === 'lobby') store.active = store.guests[0] ?? null
})
</script>

<template>
  <ClosedScreen v-if="bye" :bye />
  <WaitingScreen v-else-if="!store.table" />
  <LockedOutScreen v-else-if="store.table.you.outside" :absent="store.table.you.outside" />
  <StageScreen v-else-if="store.bigScreen" :table="store.table" />
  <PodiumScreen v-else-if="store.party?.ended" />
  <ArrivalScreen v-else-if="!admitted" :table="store.table" @enter="admittedTo = store.table.id" />
  <PlayScreen v-else-if="store.match && screens" />
  <WaitingScreen v-else-if="store.table.stage !== 'lobby'" />
  <LobbyScreen v-else :table="store.table" />
  <PartyDialogs v-if="store.table && !bye" :table="store.table" />
</template>
