<script setup lang="ts">
import { computed } from 'vue'
import { at } from '../../../engine/core/at'
import type { Prompt } from '../../../engine/games/prohis/schemas'
import type { Player } from '../../../engine/protocol/host-messages'
import PlayerName from '../../ui/PlayerName.vue'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import { vExplain } from '../../ui/tip'
import UiExplain from '../../ui/UiExplain.vue'
import CardFace from './art/CardFace.vue'
import CheckpointBooth from './art/CheckpointBooth.vue'
import CitySkyline from './art/CitySkyline.vue'
import FlatbedTruck from './art/FlatbedTruck.vue'
import ConvoyTruck from './ConvoyTruck.vue'
import type { Draft } from './draft'
import HaggleSlip from './HaggleSlip.vue'
import type { Tableau } from './tableau'
import { cardName, cardText, cargoWorth, listed, money, useSay } from './words'

const draft = defineModel<Draft | null>({ required: true })
const { tableau, players } = defineProps<{
  tableau: Tableau | null
  prompt: Prompt | null
  players: readonly Player[]
}>()
const say = useSay()

const open = computed(() => !tableau || (!!tableau.outcome && tableau.outcome !== 'seized'))
const throws = computed(() =>
  (tableau?.thrown ?? []).flatMap((card, seat) => (card ? { card, seat } : [])),
)
const parties = computed(() =>
  (['shipper', 'officer'] as const).flatMap((role) => {
    const seat = tableau?.[role]
    return seat === undefined ? [] : { role, seat, player: at(players, seat) }
  }),
)
</script>

<template>
  <div class="road" role="group" :aria-label="say('road')" data-coach="road">
    <div class="night">
      <CitySkyline class="city">
        <path class="cream" d="m236 200 90-200h60zm440 0L540 0h52z" opacity=".06" />
        <circle class="cream" cx="735" cy="56" r="30" opacity=".08" />
        <circle class="cream" cx="735" cy="56" r="19" opacity=".85" />
      </CitySkyline>
      <div class="street">
        <CheckpointBooth class="booth" data-spot="booth" :open />
        <ConvoyTruck v-if="tableau" :key="tableau.shipper" v-model="draft" :tableau :prompt />
        <FlatbedTruck v-else class="truck parked" />
        <UiExplain
          v-if="tableau?.controller"
          :key="tableau.controller"
          class="controller"
          :aria-label="say(cardName(tableau.controller))"
          :text="say(cardText(tableau.controller))"
        >
          <CardFace :card="tableau.controller" />
        </UiExplain>
      </div>
      <div v-if="tableau" class="sky">
        <b v-if="tableau.outcome" class="stamp" :class="tableau.outcome">
          {{ say(`stamp.${tableau.outcome}`) }}
        </b>
        <HaggleSlip
          v-else-if="tableau.offer !== undefined || tableau.price"
          v-model="draft"
          class="talk"
          :tableau
          :prompt
        />
        <template v-else-if="throws.length > 1">
          <span
            v-for="{ card, seat } in throws"
            :key="seat"
            class="throw"
            :class="{ beaten: seat !== tableau.officer }"
          >
            <CardFace :card />
            <PlayerPortrait :portrait="at(players, seat).portrait" :seat />
          </span>
        </template>
      </div>
    </div>
    <div class="kerb">
      <span v-for="{ role, seat, player } in parties" :key="role" class="party" :class="role">
        <PlayerPortrait :portrait="player.portrait" :seat />
        <span class="sr-only">{{ say(role) }}</span>
        <PlayerName :name="player.name" />
      </span>
      <span v-if="tableau?.cargo" v-explain.tap="say('explain.cargo')" class="cargo">
        <span class="sr-only">{{ say('cargo') }}</span>
        <span
          v-if="!tableau.loading"
          class="manifest"
          role="img"
          :aria-label="say('list', { items: listed(tableau.cargo) })"
        >
          <CardFace v-for="(card, index) in tableau.cargo" :key="index" :card />
        </span>
        <b>{{ money(cargoWorth(tableau.cargo)) }}</b>
      </span>
      <span v-if="!tableau" class="quiet">{{ say('empty.road') }}</span>
    </div>
  </div>
</template>

<style scoped>
.road {
  display: grid;
  grid-template: minmax(118px, 1fr) auto / minmax(0, 1fr);
  overflow: clip;
  border-block: 1px solid var(--line-strong);
  background: var(--prohis-black);
}
.night {
  position: relative;
  background: linear-gradient(var(--prohis-navy), var(--prohis-blue) 55%, var(--prohis-skin) 85%);
  container-type: size;
}
/* The drawings' unit: truck and booth together are 358 wide. */
.night > * {
  --u: min(100cqw / 358, max(0.9px, 100cqh / 165));
  position: absolute;
}
.city {
  width: 100%;
  height: 100%;
}
.street {
  inset: auto 0 0;
  width: calc(var(--u) * 358);
  height: calc(var(--u) * 130);
  margin: auto;
}
.street > * {
  position: absolute;
  bottom: 0;
}
.booth {
  right: 0;
  width: calc(var(--u) * 72);
}
.truck {
  width: calc(var(--u) * 290);
}
.parked {
  translate: calc(var(--u) * -110);
  animation: park var(--slow) var(--ease);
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
.sky {
  inset: max(4px, 50cqh - var(--u) * 90) 4px auto;
  display: flex;
  justify-content: center;
  gap: var(--space-2);
  pointer-events: none;
}
.talk {
  margin-right: calc(var(--u) * 62);
  pointer-events: auto;
  animation: slam var(--steady) var(--ease);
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
  opacity: 0.7;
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
  font: calc(var(--u) * 24) / 1.2 var(--font-title);
  text-transform: uppercase;
  rotate: -6deg;
  animation: slam var(--steady) ease-in;
}
.stamp.seized,
.stamp.informant {
  color: var(--oxblood);
}
.kerb {
  --portrait: 1.5em;
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 2.3em;
  padding: 0 max(var(--space-2), 50% - 24rem);
  border-top: 1px solid var(--brass-800);
  font-size: var(--kerb, var(--text-sm));
}
.party,
.cargo {
  display: flex;
  align-items: center;
  gap: 0.45em;
}
.party {
  min-width: 0;
}
.officer {
  flex-direction: row-reverse;
  order: 1;
  margin-left: auto;
}
.cargo {
  flex: none;
  color: var(--accent);
}
.manifest {
  display: flex;
  gap: 2px;
}
.manifest svg {
  width: 1.45em;
}
.quiet {
  margin: auto;
  color: var(--text-soft);
}
@keyframes park {
  from {
    transform: translateX(-50cqw);
  }
}
@keyframes slam {
  from {
    opacity: 0;
    transform: scale(1.7);
  }
}
</style>
