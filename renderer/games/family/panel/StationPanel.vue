<script setup lang="ts">
import { computed } from 'vue'
import type { PromptOf } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useDraft } from '../draft/store'
import { drag } from '../drag'
import type { Spot } from '../map/spots'
import { useSay, useBoard } from '../context'
import { placeName } from '../words'
import ConfirmBar from './ConfirmBar.vue'
import OutlookFigures from './OutlookFigures.vue'
import PromptPanel from './PromptPanel.vue'

defineProps<{ prompt: PromptOf<'station'> }>()
const { board, play } = useBoard()
const draft = useDraft()
const say = useSay()

const outlook = computed(() => (draft.station && draft.stations?.[draft.station]) || draft.now)

function pickUp(press: PointerEvent): void {
  drag(press, { lift() {}, drop: (spot) => draft.drop(spot as Spot) })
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
    <ConfirmBar
      :label="
        draft.station
          ? say('station.place', { area: placeName(draft.station) })
          : say('station.pick')
      "
      :move="draft.station ? { type: 'station', area: draft.station } : undefined"
      :why="draft.station ? undefined : say('station.why')"
    >
      <template #preview><OutlookFigures :now="draft.now" :outlook /></template>
      <UiButton
        guarded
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

<style scoped>
.row {
  --piece: 1.25rem;
  gap: 2px;
}

.note {
  flex: 1 1 9rem;
  margin-left: 4px;
}
</style>
