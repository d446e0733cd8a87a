<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { at } from '#engine/core/at'
import { everySeat } from '#engine/core/game'
import type { Event, Move, Source, View } from '#engine/games/prohis/schemas'
import { useEcho } from '#renderer/table/echo'
import { useKeptFocus } from '#renderer/table/kept-focus'
import { UiRegion } from '#renderer/ui/region'
import { trailing } from '#renderer/ui/spare-frames'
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

const echo = useEcho<Draft | null>(null)
const [onRoad, onMarket, onButtons] = [echo.side(), echo.side(), echo.side()]
const [onWarehouse, onHand] = [echo.side(), echo.side()]
/** Nothing is drafted here. It is what would be confirmed. */
const draft = echo.side()
watch(
  [() => view.prompt?.id, () => view.prompt?.kind === 'checkpoint' && view.prompt.chosen],
  () => echo.reset(standingChoice(view)),
  { immediate: true },
)

/** The counts must not tell what is in a crate before it has turned. */
const told = computed(() =>
  scene?.event.type === 'turnedOver' && !onRoad.value ? scene.before : view,
)
/** Nor may what the table remembers run ahead of the scene. */
const past = computed(() =>
  scene && !onRoad.value ? events.slice(0, events.lastIndexOf(scene.event) + 1) : events,
)
const roadNow = computed(() => {
  const convoy = tableauOf(view, scene, onRoad.value)
  const tableau = convoy ?? parked(view, scene)
  const leavesIn = tableau.outcome && scene?.duration
  return { hasConvoy: convoy !== null, tableau, prompt: view.prompt, events: past.value, leavesIn }
})
const roadLately = trailing(() => roadNow.value)
/** The road keeps up with a draft, and may trail the game. */
const road = computed(() => (onRoad.value ? roadNow : roadLately).value)

/** The prompt that awaits this seat, once the road has it too. */
const asked = computed(() => {
  const id = view.awaited.some((seat) => seat === view.seat) ? view.prompt?.id : undefined
  return id === road.value.prompt?.id ? id : undefined
})

const shipper = computed(() => roadNow.value.tableau.shipper)
const plates = trailing(() => ({ view: told.value, events: past.value, shipper: shipper.value }))
const airborne = trailing(() => scene)

const holdings = computed(() => {
  const { hand, warehouse } = told.value
  return hand && warehouse && !bigScreen && !view.shown ? { hand, warehouse } : null
})

function draw(from: Source): void {
  onMarket.value = { type: 'draw', from }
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
        'on-road': road.hasConvoy && onRoad?.type !== 'draw',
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
        <UiRegion>
          <SeatPlate
            v-for="seat in seats"
            :key="seat"
            :view="plates.view"
            :seat
            :player="at(players, seat)"
            :events="plates.events"
            :on-turn="seat === plates.shipper && !plates.view.result"
          />
        </UiRegion>
      </div>
      <CheckpointRoad
        v-model="onRoad"
        :tableau="road.tableau"
        :prompt="road.prompt"
        :players
        :events="road.events"
        :leaves-in="road.leavesIn"
      />
      <UiRegion>
        <DrawMarket
          :view
          :chosen="onMarket?.type === 'draw' ? onMarket.from : null"
          @choose="draw"
        />
      </UiRegion>
      <template v-if="holdings">
        <UiRegion>
          <CardShelf v-model="onWarehouse" shelf="warehouse" :view :holdings />
        </UiRegion>
        <UiRegion>
          <CardShelf v-model="onHand" shelf="hand" :view :holdings />
        </UiRegion>
        <UiRegion>
          <PromptPanel
            v-if="!replay"
            v-model="onButtons"
            :draft
            :view
            :busy
            @move="emit('move', $event)"
          />
        </UiRegion>
      </template>
      <UiRegion>
        <CardFlights
          v-if="airborne"
          :key="airborne.id"
          :flights="flightsOf(airborne.event, view.seat)"
          :duration="airborne.duration"
        />
      </UiRegion>
    </div>
  </div>
</template>

<style scoped src="./board.css"></style>
