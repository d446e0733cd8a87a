<script setup lang="ts">
import { computed } from 'vue'
import { afterDraft } from '#engine/games/family/assign'
import { AREAS, type Place } from '#engine/games/family/board'
import type { PromptOf } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { drag } from '../drag'
import { groundIncome } from '../income/ground'
import { useMapDraft } from '../map/draft'
import { useSay, useTable } from '../table'
import { money, placeName } from '../words'
import ConfirmBar from './ConfirmBar.vue'
import PickTile from './PickTile.vue'
import PromptPanel from './PromptPanel.vue'

defineProps<{ prompt: PromptOf<'station'> }>()
const { board, play } = useTable()
const draft = useMapDraft()
const say = useSay()

const chosen = computed(() => AREAS.find((area) => area === draft.moves[0]?.to))

/** How much more the family would earn each round. */
function earnings(area: Place): string {
  const moves = draft.movable.map(({ id }) => ({ piece: id, to: area }))
  const { pieces, seat } = board.view
  return money(groundIncome(afterDraft(pieces, moves), seat ?? 0) - groundIncome(pieces, seat ?? 0))
}

function pickUp(press: PointerEvent): void {
  drag(press, { lift() {}, drop: (place) => draft.put(place as Place) })
}
</script>

<template>
  <PromptPanel :title="say('station.title')" :help="say('station.help')">
    <div class="row">
      <span v-for="spare in prompt.left" :key="spare" class="grip" @pointerdown="pickUp">
        <PieceFigure kind="lieutenant" :owner="board.view.seat" />
      </span>
      <span class="note">{{ say('station.left', { count: prompt.left }) }}</span>
    </div>
    <div class="tiles">
      <PickTile
        v-for="area in AREAS"
        :key="area"
        :pressed="area === chosen"
        :data-target="area"
        @click="draft.put(area)"
      >
        <b>{{ say(placeName(area)) }}</b>
        {{ say('station.earns', { sum: earnings(area) }) }}
      </PickTile>
    </div>
    <ConfirmBar
      :label="chosen ? say('station.place', { area: placeName(chosen) }) : say('station.pick')"
      :move="chosen && { type: 'station', area: chosen }"
      :why="chosen ? undefined : say('station.why')"
    >
      <UiButton
        :disabled="board.busy"
        data-testid="stop"
        data-coach="stop"
        @click="play({ type: 'stopStationing' })"
      >
        {{ say('station.stop') }}
      </UiButton>
    </ConfirmBar>
  </PromptPanel>
</template>
