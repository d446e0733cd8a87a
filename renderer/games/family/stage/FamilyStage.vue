<script setup lang="ts">
import { computed } from 'vue'
import type { Event, View } from '#engine/games/family/schemas'
import type { StageProps } from '#renderer/table/contract'
import RacketBanner from '../art/RacketBanner.vue'
import { useSay } from '../context'
import { bannerMeaning } from '../words'
import { meetingOnStage } from './meeting'
import StageCommittee from './StageCommittee.vue'
import StageDuel from './StageDuel.vue'
import StageMap from './StageMap.vue'
import StageStandings from './StageStandings.vue'

const { view, events, scene } = defineProps<StageProps<View, Event>>()
const say = useSay()

const event = computed(() => scene?.event)
const meeting = computed(() => meetingOnStage(events))
const round = computed(() => events.findLast((it) => it.type === 'roundBegan'))
const active = computed(() => {
  if (!event.value) return view.awaited
  return 'seat' in event.value ? [event.value.seat] : []
})
const title = computed(() =>
  round.value
    ? say('stage.round', { round: round.value.round, rounds: view.rounds })
    : say('phase.setup'),
)
</script>

<template>
  <div class="family family-stage" data-testid="family-stage">
    <div v-if="event?.type === 'roundBegan'" class="opening">
      <RacketBanner v-if="event.banner" :suit="event.banner" />
      <h2>{{ title }}</h2>
      <p v-if="event.banner">{{ say(bannerMeaning(event.banner)) }}</p>
    </div>
    <StageCommittee v-else-if="meeting" :meeting :view :players />
    <div v-else class="territory">
      <StageMap :view :event :players />
      <h2><RacketBanner v-if="round?.banner" :suit="round.banner" />{{ title }}</h2>
      <StageStandings
        :view
        :players
        :active
        :income="event?.type === 'income' ? event : undefined"
      />
    </div>
    <StageDuel :key="scene?.id" :event :players :revealed />
  </div>
</template>

<style scoped>
.family-stage {
  position: relative;
  height: 100%;
}
.opening {
  --banner: 9rem;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1rem;
  height: 100%;
  padding-inline: 6rem;
  font-size: 2rem;
  text-align: center;
}
.opening h2 {
  font-size: 5.5rem;
}
.territory {
  --banner: 1.8rem;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 23rem;
  gap: 0.5rem 1rem;
  height: 100%;
}
.territory > :first-child {
  grid-row: 1 / -1;
}
.territory h2 {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.6rem;
  font-size: 2rem;
}
</style>
