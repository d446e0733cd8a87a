<script setup lang="ts">
import { FACES } from '#engine/core/cast'
import { STRENGTH } from '#engine/games/family/board'
import { CARDS, isOfficial, valueOf } from '#engine/games/family/cards'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import CardFace from '../art/CardFace.vue'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import VoteScale from '../committee/VoteScale.vue'
import MapLand from '../map/MapLand.vue'
import { money } from '../words'

defineProps<{ slide: string }>()

const RACKETS = CARDS.filter((card) => !isOfficial(card) && valueOf(card) === 4).slice(0, 3)
const CONTROLLERS = [0, 1, null, 2, 0, 1, 2]
</script>

<template>
  <div class="intro-picture">
    <template v-if="slide === 'goal'">
      <GameIcon name="cash" /><UiIcon name="forward" /><GameIcon name="laundered" />
      <UiIcon name="forward" /><GameIcon name="crown" />
    </template>
    <template v-else-if="slide === 'map'">
      <div class="map">
        <MapLand :controllers="CONTROLLERS" :targets="[]" :chosen="null" :attacked="null" />
      </div>
      <PieceFigure kind="lieutenant" :owner="0" /><b>+{{ money(9) }}</b>
    </template>
    <template v-else-if="slide === 'split'">
      <PlayerPortrait :portrait="FACES[0]" :seat="0" />
      <CardFace v-for="card in RACKETS" :key="card" :card />
      <PlayerPortrait :portrait="FACES[1]" :seat="1" />
    </template>
    <VoteScale v-else-if="slide === 'vote'" :tally="{ for: 19, against: 12 }" />
    <template v-else-if="slide === 'deals'">
      <PlayerPortrait :portrait="FACES[0]" :seat="0" />
      <GameIcon name="cash" /><GameIcon name="votes" />
      <PlayerPortrait :portrait="FACES[2]" :seat="2" />
    </template>
    <template v-else-if="slide === 'attack'">
      <PieceFigure kind="boss" :owner="0" /><PieceFigure kind="lieutenant" :owner="0" /><b>{{
        STRENGTH.boss + STRENGTH.lieutenant
      }}</b>
      <GameIcon class="danger" name="war" /><b>{{ STRENGTH.lieutenant }}</b
      ><PieceFigure kind="lieutenant" :owner="1" />
    </template>
    <template v-else>
      <PieceFigure kind="auditor" /><GameIcon class="danger" name="cash" />
      <GameIcon name="shelter" /><GameIcon name="laundered" />
    </template>
  </div>
</template>

<style scoped>
.intro-picture {
  --portrait: 7.5em;
  --card: 6.2em;
  --piece: 6.5em;
  --scale: min(88cqw, 205cqh);
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1em;
  color: var(--accent);
}
.map {
  position: relative;
  width: 17em;
  height: 15em;
}
.game-icon {
  font-size: 7em;
}
.ui-icon,
b {
  font-size: 3.4em;
}
.danger {
  color: var(--bad);
}
</style>
