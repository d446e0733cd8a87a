<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Seat } from '#engine/core/game'
import { dealsBrokenBy } from '#engine/games/family/promises'
import type { Event, Move, View } from '#engine/games/family/schemas'
import { useKeptFocus } from '#renderer/table/kept-focus'
import type { BoardProps } from '#renderer/table/contract'
import FaceDown from '#renderer/table/secrets/FaceDown.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import { isDealOpen } from './deals/deal-draft'
import DealButton from './deals/DealButton.vue'
import DealPanel from './deals/DealPanel.vue'
import OfferTray from './deals/OfferTray.vue'
import { provideDraft } from './draft/store'
import LastRoundRequest from './last-round/LastRoundRequest.vue'
import { recordRoundStarts } from './last-round/round-starts'
import { useMapFocus } from './map-focus'
import MapArea from './MapArea.vue'
import BreakPromiseDialog from './panel/BreakPromiseDialog.vue'
import OpenCards from './panel/OpenCards.vue'
import OwnHand from './panel/OwnHand.vue'
import SideNotes from './panel/SideNotes.vue'
import StagePanel from './panel/StagePanel.vue'
import RoundButton from './seats/RoundButton.vue'
import SeatDialog from './seats/SeatDialog.vue'
import SeatPlates from './seats/SeatPlates.vue'
import { provideBoard, useSay } from './context'

const board = defineProps<BoardProps<View, Event>>()
const emit = defineEmits<{ move: [move: Move]; skip: [] }>()
const say = useSay(() => board.players)

/** A move that would break a promise, until the player has said that they mean it. */
const betrayal = shallowRef<Move | null>(null)
const openSeat = ref<Seat | null>(null)

function send(move: Move): void {
  betrayal.value = null
  emit('move', move)
}

function play(move: Move): void {
  if (dealsBrokenBy(board.view, move).length > 0) betrayal.value = move
  else send(move)
}

provideBoard({ board, dock: useTemplateRef('dock'), play, skip: () => emit('skip') })
recordRoundStarts(board)
const draft = provideDraft(board, send)
const showsMap = useMapFocus(board, draft)

const root = useTemplateRef('root')
const panel = useTemplateRef('panel')
useKeptFocus(() => panel.value)
watch(
  () => board.view.prompt?.id,
  (id) => {
    betrayal.value = null
    if (id !== undefined) for (const scroller of [root, panel]) scroller.value?.scrollTo(0, 0)
  },
)

const asked = computed(() => {
  const { awaited, seat, prompt } = board.view
  return awaited.some((other) => other === seat) ? prompt?.id : undefined
})
</script>

<template>
  <div
    ref="root"
    class="family family-board"
    :class="{
      'shows-map': showsMap && !isDealOpen,
      dealing: isDealOpen,
      attacking: draft.plan.isAttacking,
    }"
    data-testid="family-board"
    :data-as-hand="board.asHand || undefined"
    :data-seat="board.view.seat"
    :data-round="board.view.round"
    :data-stage="board.view.stage"
    :data-chairman="board.view.chairman"
    :data-asked="asked"
    :data-busy="board.busy || draft.plan.isSending"
  >
    <SeatPlates
      v-if="!board.asHand"
      :view="board.view"
      :players="board.players"
      @open="openSeat = $event"
    />
    <MapArea v-if="showsMap || !board.asHand" />
    <div class="deals"><LastRoundRequest v-if="!isDealOpen" /><OfferTray /><DealPanel /></div>
    <section ref="panel" class="panel" tabindex="0" :aria-label="say('panel')">
      <StagePanel data-coach="panel" />
      <OpenCards v-if="board.view.shown" :shown="board.view.shown" />
    </section>
    <div ref="dock" class="dock" />
    <div v-if="!board.asHand" class="notes">
      <section tabindex="0" :aria-label="say('notes')"><SideNotes /></section>
    </div>
    <RoundButton />
    <div class="foot">
      <UiButton
        v-if="!board.asHand"
        class="flip"
        variant="quiet"
        :icon="showsMap ? 'up' : 'map'"
        :label="say(showsMap ? 'map.hide' : 'map.show')"
        data-testid="flip"
        @click="showsMap = !showsMap"
      />
      <FaceDown v-if="board.view.hand">
        <OwnHand :cards="board.view.hand" @click="openSeat = board.view.seat" />
      </FaceDown>
      <DealButton />
    </div>
    <SeatDialog v-if="openSeat !== null" :seat="openSeat" @close="openSeat = null" />
    <BreakPromiseDialog
      v-if="betrayal"
      :move="betrayal"
      @insist="send(betrayal)"
      @close="betrayal = null"
    />
  </div>
</template>

<style src="./parts.css"></style>
<style scoped src="./board.css"></style>
