<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import { draftRefusal, stranded } from '#engine/games/family/assign'
import { AREAS, controller, isIn, type Place } from '#engine/games/family/board'
import type { PromptOf } from '#engine/games/family/schemas'
import { possibleAttacks } from '#engine/games/family/war'
import { vExplain } from '#renderer/ui/tip'
import UiButton from '#renderer/ui/UiButton.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { drag } from '../drag'
import { groundIncome } from '../income/ground'
import { useMapDraft } from '../map/draft'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PickTile from '../panel/PickTile.vue'
import { useSay, useTable } from '../table'
import { money, placeName } from '../words'

const { prompt } = defineProps<{ prompt: PromptOf<'turn'> }>()
const { board } = useTable()
const draft = useMapDraft()
const say = useSay()
const seat = board.view.seat ?? 0

const tray = computed(() =>
  draft.movable.map(({ id, kind, place }) => {
    const to = at(draft.pieces, id).place
    return { id, kind, to, isMoved: to !== place }
  }),
)
const refusal = computed(() =>
  draftRefusal(board.view.pieces, seat, draft.moves, board.view.houseRules),
)

const next = computed(() => {
  if (draft.held === null) return 'confirm'
  return prompt.assign === 'return' && draft.targets.length === 0 ? 'bossFirst' : 'aim'
})

const outlook = computed(() => {
  const { pieces } = draft
  const held = AREAS.filter((area) => controller(pieces, area) === seat)
  const fronts = new Set(possibleAttacks({ ...board.view, pieces }, seat).map(({ area }) => area))
  return [
    say('assign.income', {
      now: money(groundIncome(board.view.pieces, seat)),
      then: money(groundIncome(pieces, seat)),
    }),
    held.length > 0 && say('assign.control', { areas: held.map(placeName) }),
    fronts.size > 0 && say('assign.attacks', { areas: [...fronts].map(placeName) }),
    !isIn(pieces, seat, 'committee') && say('assign.absent'),
    stranded(pieces).some(({ owner }) => owner === seat) && say('assign.stranded'),
  ]
    .filter(Boolean)
    .join(' ')
})

function pickUp(press: PointerEvent, piece: number): void {
  drag(press, { lift: () => draft.hold(piece), drop: (place) => draft.put(place as Place) })
}
</script>

<template>
  <div class="tiles">
    <PickTile
      v-for="{ id, kind, to, isMoved } in tray"
      :key="id"
      v-explain="say(`does.${kind}`)"
      :pressed="id === draft.held"
      :data-piece="id"
      :data-place="to"
      @click="draft.held = id === draft.held ? null : id"
    >
      <span class="grip" @pointerdown="pickUp($event, id)"
        ><PieceFigure :kind :owner="seat"
      /></span>
      <span class="sr-only">{{ say(`piece.${kind}`) }}</span>
      <UiIcon v-if="isMoved" class="moved" name="forward" :label="say('assign.moved')" />
      {{ say(placeName(to ?? 'unemployed')) }}
    </PickTile>
  </div>
  <div v-if="draft.targets.length > 0" class="row" role="group" :aria-label="say('assign.where')">
    <UiButton
      v-for="place in draft.targets"
      :key="place"
      size="small"
      icon="forward"
      :data-target="place"
      @click="draft.put(place)"
    >
      {{ say(placeName(place)) }}
    </UiButton>
  </div>
  <p v-else class="note">
    {{ say(prompt.assign === 'return' ? 'assign.return' : 'turn.about.assign') }}
  </p>
  <p v-if="draft.moves.length > 0" class="outlook" role="status">{{ outlook }}</p>
  <UiButton v-if="draft.moves.length > 0" size="small" icon="replay" @click="draft.moves = []">
    {{ say('assign.clear') }}
  </UiButton>
  <ConfirmBar
    :label="say(`assign.${next}`, { count: draft.moves.length })"
    :move="{ type: 'assign', draft: draft.moves.map((move) => ({ ...move })) }"
    :why="draft.moves.length === 0 ? say('assign.why') : refusal && say(`refusals.${refusal}`)"
  >
    <slot />
  </ConfirmBar>
</template>

<style scoped>
.pick-tile {
  padding-inline: 0;
}

.moved {
  position: absolute;
  top: 30%;
  right: 3px;
  color: var(--accent);
}

.outlook {
  color: var(--accent);
  font-size: var(--text-sm);
}
</style>
