<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { at } from '../../../engine/core/at'
import { everySeat } from '../../../engine/core/game'
import type { Event, Move, Source, View } from '../../../engine/games/prohis/schemas'
import { useEcho } from '../../table/echo'
import { useKeptFocus } from '../../table/kept-focus'
import type { BoardProps } from '../screens'
import CardFlights from './CardFlights.vue'
import CardShelf from './CardShelf.vue'
import CheckpointRoad from './CheckpointRoad.vue'
import { standingChoice, type Draft } from './draft'
import DrawMarket from './DrawMarket.vue'
import { flightsOf } from './flights'
import PromptPanel from './PromptPanel.vue'
import SeatPlate from './SeatPlate.vue'
import { parked, tableauOf } from './tableau'
import { useSay } from './words'

const { view, events, scene, players, busy, bigScreen, replay } =
  defineProps<BoardProps<View, Event>>()
const emit = defineEmits<{ move: [move: Move] }>()
const say = useSay()
const board = useTemplateRef('board')
useKeptFocus(() => board.value?.querySelector<HTMLElement>('.confirm') ?? board.value)

const echo = useEcho<Draft | null>(null)
const [onRoad, onCards, onButtons] = [echo.side(), echo.side(), echo.side()]
/** Nothing is drafted here. It is what would be confirmed. */
const draft = echo.side()
watch(
  [() => view.prompt?.id, () => view.prompt?.kind === 'checkpoint' && view.prompt.chosen],
  () => echo.reset(standingChoice(view)),
  { immediate: true },
)

const tableau = computed(() => tableauOf(view, scene, onRoad.value))
const road = computed(() => tableau.value ?? parked(view, scene))

/** The counts must not tell what is in a crate before it has turned. */
const told = computed(() =>
  scene?.event.type === 'turnedOver' && !onRoad.value ? scene.before : view,
)
/** Nor may what the table remembers run ahead of the scene. */
const past = computed(() =>
  scene && !onRoad.value ? events.slice(0, events.lastIndexOf(scene.event) + 1) : events,
)
const holdings = computed(() => {
  const { hand, warehouse } = told.value
  return hand && warehouse && !bigScreen && !view.shown ? { hand, warehouse } : null
})

function draw(from: Source): void {
  onCards.value = { type: 'draw', from }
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
        'on-road': tableau && onRoad?.type !== 'draw',
      }"
      :style="{ '--seats': seats.length }"
      tabindex="-1"
      data-testid="prohis-board"
      :data-seat="view.seat"
      :data-turn="view.turn"
      :data-phase="view.phase"
      :data-asked="
        view.seat !== null && view.awaited.includes(view.seat) ? view.prompt?.id : undefined
      "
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
          :on-turn="seat === road.shipper && !view.result"
        />
      </div>
      <CheckpointRoad
        v-model="onRoad"
        :tableau="road"
        :prompt="view.prompt"
        :players
        :events="past"
        :leaves-in="road.outcome && scene?.duration"
      />
      <DrawMarket :view :chosen="onCards?.type === 'draw' ? onCards.from : null" @choose="draw" />
      <template v-if="holdings">
        <CardShelf v-model="onCards" shelf="warehouse" :view :holdings />
        <CardShelf v-model="onCards" shelf="hand" :view :holdings />
        <PromptPanel
          v-if="!replay"
          v-model="onButtons"
          :draft
          :view
          :busy
          @move="emit('move', $event)"
        />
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
