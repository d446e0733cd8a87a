<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { markRaw, ref } from 'vue'
import type { TableView } from '#engine/protocol/host-messages'
import WaitingScreen from '../app/WaitingScreen.vue'
import { useTableStore } from '../connection/table-store'
import PodiumScreen from '../party/PodiumScreen.vue'
import { useGameScreens } from '../table/load-game'
import { useStageScale } from './scale'
import StageIntro from './StageIntro.vue'
import StageLobby from './StageLobby.vue'
import StageOverview from './StageOverview.vue'
import StagePlay from './StagePlay.vue'
import StageWelcome from './StageWelcome.vue'
import { useTour } from './tour'

defineProps<{ table: TableView }>()
const store = useTableStore()
const screens = useGameScreens()
useStageScale()
const revealing = ref(false)
const { overview, follow, start } = useTour(() => revealing.value)

/** Fetched in the lobby, so that the first scenes find it ready. */
const loaded = computedAsync(async () => {
  const game = screens.value
  return game && markRaw({ screens: game, Stage: (await game.loadStage()).default })
})
</script>

<!-- The television. Nothing under `stage/` is loaded by any other device. -->
<template>
  <PodiumScreen v-if="store.party?.ended" />
  <StageOverview v-else-if="overview" :table @follow="follow" />
  <StageLobby v-else-if="table.stage === 'lobby'" :table @overview="start" />
  <StagePlay
    v-else-if="store.match && loaded && loaded.screens === screens"
    :key="store.match.id"
    :table
    :match="store.match"
    :screens="loaded.screens"
    :stage="loaded.Stage"
    @revealing="revealing = $event"
    @overview="start"
  />
  <WaitingScreen v-else />
  <StageIntro v-if="screens && table.stage === 'lobby' && !overview" :key="table.game" :screens />
  <StageWelcome v-if="(overview || table.stage === 'lobby') && store.party" />
</template>

<style>
/* On the stage 1rem is the least that can be read from a sofa. */
:root.on-stage {
  --text-xs: 1rem;
  --text-sm: 1rem;
  --tap: max(44px, 2.2rem);
  font-size: min(100vw / 68.5, 100vh / 38.5);
}
</style>
