<script setup lang="ts">
import { computed, ref } from 'vue'
import { at } from '#engine/core/at'
import { STRENGTH } from '#engine/games/family/board'
import type { PromptOf } from '#engine/games/family/schemas'
import PieceFigure from '../art/PieceFigure.vue'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PickTile from '../panel/PickTile.vue'
import SeatName from '../panel/SeatName.vue'
import { useSay, useTable } from '../table'
import { money, placeName } from '../words'

const { prompt } = defineProps<{ prompt: PromptOf<'turn'> }>()
const { board } = useTable()
const say = useSay()

const picked = ref<number>()
const forHire = computed(() =>
  prompt.muscle.map(({ piece, price }) => ({ ...at(board.view.pieces, piece), price })),
)
const chosen = computed(() => forHire.value.find(({ id }) => id === picked.value))
</script>

<template>
  <p class="note">{{ say('turn.about.muscle') }}</p>
  <div class="tiles">
    <PickTile
      v-for="{ id, kind, owner, place, price } in forHire"
      :key="id"
      :pressed="id === picked"
      :data-piece="id"
      @click="picked = id"
    >
      <PieceFigure :kind :owner />
      <span class="sr-only">{{ say(`piece.${kind}`) }}</span>
      <b>{{ money(price) }}</b>
      {{ say('turn.strength', { strength: STRENGTH[kind] }) }}
      <template v-if="owner !== null && place">
        <SeatName :seat="owner" />{{ say(placeName(place)) }}
      </template>
    </PickTile>
  </div>
  <ConfirmBar
    :label="chosen ? say('turn.buy.hire', { sum: money(chosen.price) }) : say('turn.hire')"
    :move="chosen && { type: 'hireMuscle', piece: chosen.id }"
    :why="chosen ? undefined : say('turn.pickMuscle')"
  >
    <slot />
  </ConfirmBar>
</template>
