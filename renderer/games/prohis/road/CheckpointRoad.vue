<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Event, Prompt } from '#engine/games/prohis/schemas'
import type { Player } from '#engine/protocol/host-messages'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import UiExplain from '#renderer/ui/UiExplain.vue'
import CardFace from '../art/CardFace.vue'
import CheckpointBooth from '../art/CheckpointBooth.vue'
import NightSky from '../art/NightSky.vue'
import StreetFront from '../art/StreetFront.vue'
import ConvoyTruck from './ConvoyTruck.vue'
import type { Draft } from '../draft'
import HaggleSlip from './HaggleSlip.vue'
import { drawnLately, lastRebuff } from './memory'
import RoadKerb from './RoadKerb.vue'
import type { Tableau } from './road-state'
import { cardName, cardText, useSay } from '../words'

const draft = defineModel<Draft | null>({ required: true })
const { tableau, prompt } = defineProps<{
  tableau: Tableau
  prompt: Prompt | null
  players: readonly Player[]
  /** Up to what the road shows. */
  events: readonly Event[]
  /** How long a convoy that has met its fate has left on stage. */
  leavesIn: number | undefined
}>()
const say = useSay()

const places = computed(() =>
  tableau.loading && prompt?.kind === 'turn' ? (prompt.ship?.max ?? 0) : 0,
)
const invitation = computed(() => {
  if (places.value === 0 || prompt?.kind !== 'turn') return 'road'
  return prompt.draw.length > 0 && draft.value?.type !== 'ship' ? 'choice' : 'truck'
})
const throws = computed(() =>
  (tableau.thrown ?? []).flatMap((card, seat) => (card ? { card, seat } : [])),
)
</script>

<template>
  <div class="road" role="group" :aria-label="say('road')" data-coach="road">
    <div class="night" :class="{ raid: tableau.outcome === 'seized' }">
      <NightSky />
      <div class="street">
        <StreetFront class="front" />
        <CheckpointBooth
          class="booth"
          data-spot="booth"
          :open="!!tableau.outcome && tableau.outcome !== 'seized'"
        />
        <ConvoyTruck
          :key="tableau.shipper"
          v-model="draft"
          :tableau
          :prompt
          :places
          :style="{ '--scene': `${leavesIn ?? 0}ms` }"
          :driver="at(players, tableau.shipper).portrait"
        />
        <UiExplain
          v-if="tableau.controller"
          :key="tableau.controller"
          class="controller"
          :aria-label="say(cardName(tableau.controller))"
          :text="say(cardText(tableau.controller))"
        >
          <CardFace :card="tableau.controller" />
        </UiExplain>
        <PlayerPortrait
          v-if="tableau.officer !== undefined"
          class="officer"
          :portrait="at(players, tableau.officer).portrait"
          :seat="tableau.officer"
        />
      </div>
      <div class="sky">
        <b v-if="tableau.outcome" class="stamp" :class="tableau.outcome" data-testid="stamp">
          {{ say(`stamp.${tableau.outcome}`) }}
        </b>
        <HaggleSlip
          v-else-if="tableau.offer !== undefined || tableau.price || draft?.type === 'namePrice'"
          :key="`${tableau.answers} ${!tableau.price}`"
          v-model="draft"
          class="talk"
          :tableau
          :prompt
          :rebuff="lastRebuff(events)"
        />
        <div v-else-if="throws.length > 1" class="throws">
          <span
            v-for="{ card, seat } in throws"
            :key="seat"
            class="throw"
            :class="{ beaten: seat !== tableau.officer }"
          >
            <CardFace :card />
            <PlayerPortrait :portrait="at(players, seat).portrait" :seat />
          </span>
        </div>
      </div>
    </div>
    <RoadKerb :tableau :players :drawn="drawnLately(events, tableau.shipper)" :invitation />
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
/* Out of the flow, or each measuring of the rows would restyle the whole street at a trial size. */
.night {
  position: absolute;
  inset: 0;
  grid-area: 1 / 1 / 2 / 2;
  contain: strict;
  overflow: clip;
  container-type: size;
}
.kerb {
  grid-row: 2;
}
/* The drawings' unit: truck and booth together are 358 wide. */
.night > * {
  --u: min(100cqw / 358, max(0.9px, 100cqh / 172));
  position: absolute;
}
.raid::after {
  content: '';
  position: absolute;
  inset: 0;
  box-shadow: inset 0 0 40cqh 4cqh var(--prohis-red);
  pointer-events: none;
  animation: siren 350ms 3 alternate;
}
.street {
  inset: auto 0 calc(var(--u) * 6);
  width: calc(var(--u) * 358);
  height: calc(var(--u) * 130);
  margin: auto;
}
.street > * {
  position: absolute;
  bottom: 0;
}
.front {
  width: 100%;
}
.booth {
  right: 0;
  width: calc(var(--u) * 72);
}
.truck {
  width: calc(var(--u) * 290);
}
.controller {
  right: calc(var(--u) * 15);
  bottom: calc(var(--u) * 31);
  width: calc(var(--u) * 50);
  animation: slam var(--steady) var(--ease);
}
.controller svg {
  width: 100%;
}
.officer {
  --portrait: calc(var(--u) * 28);
  right: calc(var(--u) * 26);
  bottom: calc(var(--u) * 101);
  animation: slam var(--slow) var(--ease);
}
/* Just above the crates, or over them where the sky is low. */
.sky {
  inset: 4px 4px auto;
  display: flex;
  align-items: flex-end;
  justify-content: center;
  min-height: calc(100cqh - var(--u) * 122);
  pointer-events: none;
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
@keyframes siren {
  from {
    opacity: 0.2;
  }
}
</style>
