<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import StageFace from '#renderer/stage/StageFace.vue'
import StageStamp from '#renderer/stage/StageStamp.vue'
import type { Appearance } from '#renderer/table/contract'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import NightStreet from '../road/NightStreet.vue'
import type { RoadState } from '../road/road-state'
import { cardName, useSay } from '../words'
import StageHaggle from './StageHaggle.vue'

const { road, players } = defineProps<{
  road: RoadState
  players: readonly Appearance[]
  awaited: readonly Seat[]
  leavesIn: number | undefined
}>()
const say = useSay()

const rivals = computed(() => everySeat(players.length).filter((seat) => seat !== road.shipper))
</script>

<!-- The shipper and the officer face each other across the convoy. -->
<template>
  <div class="stage-checkpoint">
    <NightStreet inert :road :prompt="null" :players :leaves-in />
    <StageFace
      class="party shipper"
      :player="at(players, road.shipper)"
      :seat="road.shipper"
      :part="say('shipper')"
      :awaited="awaited.includes(road.shipper)"
    />
    <StageFace
      v-if="road.officer !== undefined"
      class="party officer"
      :player="at(players, road.officer)"
      :seat="road.officer"
      :part="say('officer')"
      :awaited="awaited.includes(road.officer)"
    >
      <span v-if="road.controller">{{ say(cardName(road.controller)) }}</span>
    </StageFace>
    <div v-else-if="!road.outcome" class="party rivals">
      <p>{{ say('stage.deciding') }}</p>
      <span v-for="seat in rivals" :key="seat" class="rival">
        <PlayerPortrait :portrait="at(players, seat).portrait" :seat />
        <UiIcon :name="awaited.includes(seat) ? 'hourglass' : 'check'" />
      </span>
    </div>
    <StageStamp
      v-if="road.outcome"
      class="stamp"
      :bad="['seized', 'informant'].includes(road.outcome)"
    >
      {{ say(`stamp.${road.outcome}`) }}
    </StageStamp>
    <StageHaggle
      v-else-if="road.offer !== undefined || road.price"
      :key="`${road.answers} ${!road.price}`"
      :road
    />
  </div>
</template>

<style scoped>
.stage-checkpoint {
  --across: 580;
  position: relative;
  overflow: clip;
  border: 2px solid var(--brass-600);
  border-radius: var(--radius-lg);
}
.party {
  --portrait: 10.5rem;
  position: absolute;
  inset: 0 0 0 auto;
  align-content: center;
  width: 13.4rem;
  padding: 0 0.6rem;
  background: rgb(7 12 22 / 0.86);
}
.shipper {
  inset: 0 auto 0 0;
}
.officer {
  animation: step-in var(--slow) var(--ease);
}
.rivals {
  --portrait: 4.8rem;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.7rem;
  text-align: center;
}
.rivals p {
  width: 100%;
  font-size: 1.2rem;
  font-weight: 600;
  line-height: 1.15;
}
.rival {
  position: relative;
}
.rival svg {
  position: absolute;
  right: -0.2rem;
  bottom: -0.2rem;
  width: 1.8rem;
  height: 1.8rem;
  padding: 0.3rem;
  border-radius: 50%;
  background: var(--brass-200);
  color: var(--ink);
}
.stamp {
  position: absolute;
  top: 2.2rem;
  left: 50%;
  translate: -50%;
}
@keyframes step-in {
  from {
    translate: 100%;
  }
}
</style>
