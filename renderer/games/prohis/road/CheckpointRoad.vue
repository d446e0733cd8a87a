<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Event, View } from '#engine/games/prohis/schemas'
import type { Player } from '#engine/protocol/host-messages'
import type { Scene } from '#renderer/table/contract'
import { stableComputed } from '#renderer/table/stable'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import CardFace from '../art/CardFace.vue'
import { useDraft } from '../draft-store'
import { useSay } from '../words'
import HaggleSlip from './HaggleSlip.vue'
import { drawnLately, lastRefusal } from './memory'
import NightStreet from './NightStreet.vue'
import RoadCaption from './RoadCaption.vue'
import { parked, roadOf } from './road-state'

const { view, scene, events } = defineProps<{
  view: View
  scene: Scene<View, Event> | null
  players: readonly Player[]
  /** Up to what the road shows. */
  events: readonly Event[]
}>()
const draft = useDraft()
const say = useSay()

const road = stableComputed(() => roadOf(view, scene, draft.value) ?? parked(view, scene))
const drawn = stableComputed(() => drawnLately(events, road.value.shipper))
const invitation = computed(() => {
  const { prompt } = view
  if (!road.value.loading || prompt?.kind !== 'turn' || !prompt.ship) return 'road'
  return prompt.draw.length > 0 && draft.value?.type !== 'ship' ? 'choice' : 'truck'
})
const throws = computed(() =>
  (road.value.thrown ?? []).flatMap((card, seat) => (card ? { card, seat } : [])),
)
</script>

<template>
  <div class="road" role="group" :aria-label="say('road')" data-coach="road">
    <NightStreet
      class="scenery"
      :road
      :prompt="view.prompt"
      :players
      :leaves-in="road.outcome && scene?.duration"
    >
      <b v-if="road.outcome" class="stamp" :class="road.outcome" data-testid="stamp">
        {{ say(`stamp.${road.outcome}`) }}
      </b>
      <HaggleSlip
        v-else-if="road.offer !== undefined || road.price || draft?.type === 'namePrice'"
        :key="`${road.answers} ${!road.price}`"
        class="talk"
        :road
        :prompt="view.prompt"
        :refusal="lastRefusal(events)"
      />
      <div v-else-if="throws.length > 1" class="throws">
        <span
          v-for="{ card, seat } in throws"
          :key="seat"
          class="throw"
          :class="{ beaten: seat !== road.officer }"
        >
          <CardFace :card />
          <PlayerPortrait :portrait="at(players, seat).portrait" :seat />
        </span>
      </div>
    </NightStreet>
    <RoadCaption :road :players :drawn :invitation />
  </div>
</template>

<style scoped>
.road {
  position: relative;
  display: grid;
  grid-template: minmax(124px, 1fr) auto / minmax(0, 1fr);
  overflow: clip;
  border-block: 1px solid var(--line-strong);
  background: var(--prohis-black);
}
.scenery {
  grid-area: 1 / 1 / 2 / 2;
}
.road-caption {
  grid-row: 2;
}
.talk {
  margin-right: calc(var(--u) * 62);
  pointer-events: auto;
  animation: slam var(--steady) var(--ease);
}
.throws {
  display: flex;
  gap: calc(var(--u) * 3);
  margin-right: calc(var(--u) * 72);
  padding: calc(var(--u) * 5) calc(var(--u) * 6) calc(var(--u) * 12);
  border-radius: var(--radius-lg);
  background: rgb(12 21 36 / 0.88);
}
.throw {
  --portrait: calc(var(--u) * 22);
  position: relative;
  width: calc(var(--u) * 44);
  animation: slam var(--slow) var(--ease);
}
.throw img {
  position: absolute;
  bottom: -15%;
  left: 25%;
}
.beaten {
  filter: brightness(0.75);
  scale: 0.8;
}
.stamp {
  margin-top: calc(var(--u) * 10);
  padding: 0.1em 0.5em;
  border: 0.16em double;
  border-radius: 0.15em;
  background: var(--cream);
  box-shadow:
    0 0 0 0.08em var(--cream),
    var(--shadow-lg);
  color: var(--ink-good);
  font: calc(var(--u) * 22) / 1.2 var(--font-title);
  text-transform: uppercase;
  rotate: -5deg;
  animation: slam var(--steady) ease-in;
}
.stamp.seized,
.stamp.informant {
  color: var(--oxblood);
}
@keyframes slam {
  from {
    opacity: 0;
    transform: scale(1.7);
  }
}
</style>
