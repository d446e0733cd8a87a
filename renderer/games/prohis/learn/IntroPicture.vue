<script setup lang="ts">
import { computed } from 'vue'
import { FACES } from '#engine/core/cast'
import type { Card } from '#engine/games/prohis/cards'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import CardBack from '../art/CardBack.vue'
import CardFace from '../art/CardFace.vue'
import CargoCrate from '../art/CargoCrate.vue'
import NightStreet from '../road/NightStreet.vue'
import type { RoadState } from '../road/road-state'
import { money } from '../words'

const { slide } = defineProps<{ slide: string }>()

const PLAYERS = [FACES[0], FACES[1]].map((portrait) => ({ name: '', portrait }))
const convoy = (crates: (Card | null)[]): RoadState => ({ shipper: 0, crates, cargo: null })
const ROADS: Record<string, RoadState> = {
  ship: convoy([null, null, null]),
  inspect: { ...convoy(['legal', 'illegal', null]), officer: 1, controller: 'captain' },
  informant: { ...convoy([null, 'lieutenant', null]), officer: 1, controller: 'inspector' },
}
const ROWS: Record<string, Card[]> = {
  draw: ['legal', 'illegal', 'lieutenant'],
  checkpoint: ['lieutenant', 'captain', 'inspector'],
}
const road = computed(() => ROADS[slide])
</script>

<template>
  <div class="intro-picture">
    <NightStreet v-if="road" inert :road :prompt="null" :players="PLAYERS" :leaves-in="0" />
    <template v-else-if="slide === 'goal'">
      <CardFace card="legal" /><b>{{ money(1) }}</b> <CardFace card="illegal" /><b>{{
        money(4)
      }}</b>
    </template>
    <template v-else-if="slide === 'bribe'">
      <PlayerPortrait :portrait="FACES[0]" :seat="0" />
      <CardFace card="illegal" /><UiIcon name="forward" />
      <PlayerPortrait :portrait="FACES[1]" :seat="1" />
    </template>
    <template v-else-if="slide === 'end'">
      <CardBack /><UiIcon name="hourglass" /><CargoCrate /><UiIcon name="crown" />
    </template>
    <template v-else>
      <CardBack v-if="slide === 'draw'" />
      <CardFace v-for="card in ROWS[slide]" :key="card" :card />
    </template>
  </div>
</template>

<style scoped>
.intro-picture {
  --portrait: 9em;
  --card-names: none;
  --across: 400;
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1.2em;
  width: 100%;
  height: 100%;
  color: var(--accent);
}
.intro-picture > .prohis-art {
  --card-names: inline;
  width: 8.4em;
}
.intro-picture > .ui-icon,
b {
  font-size: 3.6em;
}
</style>
