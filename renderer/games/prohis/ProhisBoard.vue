<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Event, Move, View } from '#engine/games/prohis/schemas'
import type { BoardProps } from '#renderer/table/contract'
import { useKeptFocus } from '#renderer/table/kept-focus'
import FaceDown from '#renderer/table/secrets/FaceDown.vue'
import { stableComputed } from '#renderer/table/stable'
import CardShelf from './cards/CardShelf.vue'
import DrawMarket from './cards/DrawMarket.vue'
import { provideDraft } from './draft-store'
import PromptPanel from './panel/PromptPanel.vue'
import CheckpointRoad from './road/CheckpointRoad.vue'
import ConvoyCloseUp from './road/ConvoyCloseUp.vue'
import { parked, roadOf } from './road/road-state'
import CardFlights from './scenes/CardFlights.vue'
import { flightsOf } from './scenes/flights'
import SeatRow from './seats/SeatRow.vue'

const { view, events, scene, players, busy, asHand, replay } =
  defineProps<BoardProps<View, Event>>()
const emit = defineEmits<{ move: [move: Move] }>()
const board = useTemplateRef('board')
useKeptFocus(() => board.value?.querySelector<HTMLElement>('.confirm') ?? board.value)
const draft = provideDraft(() => view)

/** The counts must not tell what is in a crate before it has turned. */
const told = computed(() =>
  scene?.event.type === 'turnedOver' && !draft.value ? scene.before : view,
)
/** Nor may what the table remembers run ahead of the scene. */
const past = computed(() =>
  scene && !draft.value ? events.slice(0, events.lastIndexOf(scene.event) + 1) : events,
)
const convoy = computed(() => roadOf(view, scene, draft.value))
const shipper = computed(() => (convoy.value ?? parked(view, scene)).shipper)
const onRoad = computed(() => convoy.value !== null && draft.value?.type !== 'draw')
/** A hand's owner with nothing to decide gets their cards as large as they go. */
const idle = computed(() => !view.prompt && !view.convoy?.cards)

const holdings = stableComputed(() => {
  const { hand, warehouse } = told.value
  return hand && warehouse && !view.shown ? { hand, warehouse } : null
})
const asked = computed(() =>
  view.awaited.some((seat) => seat === view.seat) ? view.prompt?.id : undefined,
)
</script>

<template>
  <div class="scroller" :class="{ watching: !holdings }">
    <div
      ref="board"
      class="felt"
      :class="{ watching: !holdings, open: view.shown, 'on-road': onRoad, 'as-hand': asHand, idle }"
      :style="{ '--seats': players.length }"
      tabindex="-1"
      data-testid="prohis-board"
      :data-seat="view.seat"
      :data-turn="view.turn"
      :data-phase="view.phase"
      :data-asked="asked"
    >
      <ConvoyCloseUp v-if="asHand" :view :players :events />
      <template v-else>
        <SeatRow :view="told" :players :events="past" :shipper />
        <CheckpointRoad :view :scene :players :events="past" />
      </template>
      <DrawMarket :view />
      <template v-if="holdings">
        <FaceDown class="own-cards">
          <CardShelf shelf="warehouse" :view :holdings />
          <CardShelf shelf="hand" :view :holdings />
        </FaceDown>
        <PromptPanel v-if="!replay" :view :busy @move="emit('move', $event)" />
      </template>
      <CardFlights
        v-if="scene && !asHand"
        :key="scene.id"
        :flights="flightsOf(scene.event, view.seat)"
        :duration="scene.duration"
      />
    </div>
  </div>
</template>

<style scoped src="./board.css"></style>
