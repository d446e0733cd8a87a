<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Seat } from '#engine/core/game'
import { clockwise } from '#engine/games/family/board'
import type { Event, Move, View } from '#engine/games/family/schemas'
import { useKeptFocus } from '#renderer/table/kept-focus'
import type { BoardProps } from '#renderer/table/contract'
import OfferTray from './deals/OfferTray.vue'
import { createMapDraft, provideMapDraft } from './map/draft'
import EuropeMap from './map/EuropeMap.vue'
import SecondThought from './panel/SecondThought.vue'
import SideNotes from './panel/SideNotes.vue'
import StagePanel from './panel/StagePanel.vue'
import { warnings } from './panel/warnings'
import SceneCard from './scenes/SceneCard.vue'
import SceneFlights from './scenes/SceneFlights.vue'
import { useScroller } from './scrolling'
import RoundLedger from './seats/RoundLedger.vue'
import SeatDossier from './seats/SeatDossier.vue'
import SeatPlate from './seats/SeatPlate.vue'
import { provideTable, useSay, type Table } from './table'

const board = defineProps<BoardProps<View, Event>>()
const emit = defineEmits<{ move: [move: Move] }>()

const draft = createMapDraft(() => board.view)
provideMapDraft(draft)
/** A move that waits for the player's second thought. */
const doubtful = shallowRef<Move | null>(null)
const dossier = ref<Seat | null>(null)

const desk = useTemplateRef('desk')
useKeptFocus(() => desk.value)

const table: Table = {
  board,
  scroller: useScroller(board, draft, useTemplateRef('body'), desk, useTemplateRef('dock')),
  play(move) {
    if (warnings(board.view, move, draft.moves).length > 0) doubtful.value = move
    else emit('move', move)
  },
}
provideTable(table)
const say = useSay(table)

function insist(move: Move): void {
  doubtful.value = null
  emit('move', move)
}
watch(
  () => board.view.prompt?.id,
  () => (doubtful.value = null),
)

const seats = computed(() => clockwise(board.view.seat ?? 0, board.players.length))
const asked = computed(() => {
  const { awaited, seat, prompt } = board.view
  return awaited.some((other) => other === seat) ? prompt?.id : undefined
})
</script>

<template>
  <div
    class="family family-board"
    data-testid="family-board"
    :data-seat="board.view.seat"
    :data-round="board.view.round"
    :data-stage="board.view.stage"
    :data-chairman="board.view.chairman"
    :data-asked="asked"
    :data-busy="board.busy"
  >
    <RoundLedger />
    <div class="seats" role="group" :aria-label="say('seat.all')" data-coach="seats">
      <SeatPlate v-for="seat in seats" :key="seat" :seat @click="dossier = seat" />
    </div>
    <OfferTray @counter="dossier = $event" />
    <div ref="body" class="body">
      <div class="atlas">
        <EuropeMap :draft />
        <SceneCard :draft />
        <SceneFlights v-if="board.scene" :key="board.scene.id" :event="board.scene.event" />
      </div>
      <section ref="desk" class="desk" tabindex="0" :aria-label="say('desk')">
        <StagePanel data-coach="panel" />
        <SideNotes />
      </section>
    </div>
    <div ref="dock" class="dock" />
    <SeatDossier v-if="dossier !== null" :seat="dossier" @close="dossier = null" />
    <SecondThought
      v-if="doubtful"
      :move="doubtful"
      @insist="insist(doubtful)"
      @close="doubtful = null"
    />
  </div>
</template>

<style src="./parts.css"></style>
<style scoped src="./board.css"></style>
