<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { at } from '#engine/core/at'
import { everySeat } from '#engine/core/game'
import type { Event, Move, Source, View } from '#engine/games/prohis/schemas'
import { useKeptFocus } from '#renderer/table/kept-focus'
import type { BoardProps } from '#renderer/table/contract'
import CardFlights from './scenes/CardFlights.vue'
import CardShelf from './cards/CardShelf.vue'
import CheckpointRoad from './road/CheckpointRoad.vue'
import { standingChoice, type Draft } from './draft'
import DrawMarket from './cards/DrawMarket.vue'
import { flightsOf } from './scenes/flights'
import PromptPanel from './panel/PromptPanel.vue'
import SeatPlate from './seats/SeatPlate.vue'
import { parked, tableauOf } from './road/road-state'
import { useSay } from './words'

const { view, events, scene, players, busy, bigScreen, replay } =
  defineProps<BoardProps<View, Event>>()
const emit = defineEmits<{ move: [move: Move] }>()
const say = useSay()
const board = useTemplateRef('board')
useKeptFocus(() => board.value?.querySelector<HTMLElement>('.confirm') ?? board.value)

const draft = shallowRef<Draft | null>(null)
watch(
  [() => view.prompt?.id, () => view.prompt?.kind === 'checkpoint' && view.prompt.chosen],
  () => (draft.value = standingChoice(view)),
  { immediate: true },
)

/** The counts must not tell what is in a crate before it has turned. */
const told = computed(() =>
  scene?.event.type === 'turnedOver' && !draft.value ? scene.before : view,
)
/** Nor may what the table remembers run ahead of the scene. */
const past = computed(() =>
  scene && !draft.value ? events.slice(0, events.lastIndexOf(scene.event) + 1) : events,
)
const road = computed(() => {
  const convoy = tableauOf(view, scene, draft.value)
  const tableau = convoy ?? parked(view, scene)
  const leavesIn = tableau.outcome && scene?.duration
  return { hasConvoy: convoy !== null, tableau, prompt: view.prompt, events: past.value, leavesIn }
})

const asked = computed(() =>
  view.awaited.some((seat) => seat === view.seat) ? view.prompt?.id : undefined,
)

const holdings = computed(() => {
  const { hand, warehouse } = told.value
  return hand && warehouse && !bigScreen && !view.shown ? { hand, warehouse } : null
})

function draw(from: Source): void {
  draft.value = { type: 'draw', from }
}

/** Clockwise from the viewer. */
const seats = computed(() =>
  everySeat(players.length).map((step) => ((view.seat ?? 0) + step) % players.length),
)
</script>

<template>
  <div class="scroller" :class="{ watching: !holdings }">
    <div
      ref="board"
      class="felt"
      :class="{
        watching: !holdings,
        open: view.shown,
        'on-road': road.hasConvoy && draft?.type !== 'draw',
      }"
      :style="{ '--seats': seats.length }"
      tabindex="-1"
      data-testid="prohis-board"
      :data-seat="view.seat"
      :data-turn="view.turn"
      :data-phase="view.phase"
      :data-asked="asked"
    >
      <div
        class="seats"
        :class="{ full: seats.length > 5 }"
        role="group"
        :aria-label="say('players')"
      >
        <SeatPlate
          v-for="seat in seats"
          :key="seat"
          :view="told"
          :seat
          :player="at(players, seat)"
          :events="past"
          :on-turn="seat === road.tableau.shipper && !told.result"
        />
      </div>
      <CheckpointRoad
        v-model="draft"
        :tableau="road.tableau"
        :prompt="road.prompt"
        :players
        :events="road.events"
        :leaves-in="road.leavesIn"
      />
      <DrawMarket :view :chosen="draft?.type === 'draw' ? draft.from : null" @choose="draw" />
      <template v-if="holdings">
        <CardShelf v-model="draft" shelf="warehouse" :view :holdings />
        <CardShelf v-model="draft" shelf="hand" :view :holdings />
        <PromptPanel v-if="!replay" v-model="draft" :view :busy @move="emit('move', $event)" />
      </template>
      <CardFlights
        v-if="scene"
        :key="scene.id"
        :flights="flightsOf(scene.event, view.seat)"
        :duration="scene.duration"
      />
    </div>
  </div>
</template>

<style scoped src="./board.css"></style>
