<script setup lang="ts">
import { computed } from 'vue'
import { useSecretsStore } from '#renderer/table/secrets/store'
import { useDraft } from './draft/store'
import EuropeMap from './map/EuropeMap.vue'
import SceneCard from './scenes/SceneCard.vue'
import SceneFlights from './scenes/SceneFlights.vue'
import { useBoard } from './context'

const { board } = useBoard()
const draft = useDraft()

const secrets = useSecretsStore()

/** The map rings the bases of the player's cards, so it must not know them while they are face down. */
const view = computed(() => (secrets.covered ? { ...board.view, hand: null } : board.view))
const attacked = computed(() => {
  const event = board.scene?.event
  const struck = event?.type === 'attacked' || event?.type === 'liquidated' ? event.area : null
  return draft.attack.chosen?.area ?? struck
})
/** A scene must not cover the map while the player is choosing on it. */
const isChoosing = computed(() => draft.stations !== null || draft.moves.held !== null)
</script>

<!-- The map as the draft leaves it, and the scenes that play over it. -->
<template>
  <div class="map-area">
    <EuropeMap
      :view
      :players="board.players"
      :marks="draft.marks"
      :attacked
      @tap="draft.tap"
      @lift="draft.moves.hold"
      @drop="draft.drop"
    />
    <template v-if="!board.asHand"
      ><SceneCard v-if="!isChoosing" />
      <SceneFlights v-if="board.scene" :key="board.scene.id" :event="board.scene.event"
    /></template>
  </div>
</template>

<style scoped>
.map-area {
  position: relative;
  display: grid;
  place-items: center;
  container-type: size;
}

/* The coasts bear a little stretching either way. */
.europe {
  width: min(100cqw, 140cqh);
  height: min(100cqh, 104cqw);
}
</style>
