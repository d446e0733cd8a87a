<script setup lang="ts">
import { currentBanner } from '#engine/games/family/income'
import UiDialog from '#renderer/ui/UiDialog.vue'
import RacketBanner from '../art/RacketBanner.vue'
import GameClock from '../last-round/GameClock.vue'
import SideNotes from '../panel/SideNotes.vue'
import { useSay, useBoard } from '../context'
import { bannerMeaning, money } from '../words'

defineProps<{ title: string }>()
const emit = defineEmits<{ close: [] }>()
const { view } = useBoard().board
const say = useSay()
</script>

<template>
  <UiDialog open :title @update:open="emit('close')">
    <div class="family facts">
      <p>{{ say(`round.about.${view.phase}`) }}</p>
      <p>{{ say('round.aboutEnd', { rounds: view.rounds, left: view.decks.rackets }) }}</p>
      <GameClock />
      <p v-if="view.round > 0" class="banner">
        <RacketBanner :suit="currentBanner(view)" />{{ say(bannerMeaning(currentBanner(view))) }}
      </p>
      <p>{{ say('round.aboutTreasury', { sum: money(view.treasury) }) }}</p>
      <SideNotes />
    </div>
  </UiDialog>
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.banner {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}
</style>
