<script setup lang="ts">
import type { Portrait } from '#engine/core/cast'
import type { Card } from '#engine/games/prohis/cards'
import type { Prompt } from '#engine/games/prohis/schemas'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import { seatColour } from '#renderer/ui/seats'
import type { Explanation } from '#renderer/ui/tip'
import CardFace from '../art/CardFace.vue'
import CargoCrate from '../art/CargoCrate.vue'
import FlatbedTruck from '../art/FlatbedTruck.vue'
import CardButton from '../cards/CardButton.vue'
import type { Draft } from '../draft'
import type { Tableau } from './road-state'
import { cardName, cardText, useSay } from '../words'

const draft = defineModel<Draft | null>({ required: true })
const { prompt } = defineProps<{
  tableau: Tableau
  prompt: Prompt | null
  /** How many cards the viewer may load. */
  places: number
  driver: Portrait
}>()
const say = useSay()

function crate(
  card: Card | null,
  index: number,
): { label: string; explanation: Explanation; pick?: string; picked?: boolean; onPick?(): void } {
  const name = card ? say(cardName(card)) : say('faceDown')
  const label = say('crate', { number: index + 1, name })
  const explanation = { title: name, text: say(card ? cardText(card) : 'explain.crate') }
  const now = draft.value
  if (now?.type === 'ship') {
    const onPick = (): Draft =>
      (draft.value = { ...now, cards: now.cards.filter((_, other) => other !== index) })
    return { label: say('takeBack', { items: name }), explanation, pick: `unload-${index}`, onPick }
  }
  if (prompt?.kind !== 'inspection' || !prompt.faceDown.includes(index))
    return { label, explanation }
  const picked = now?.type === 'turnOver' && now.index === index
  const onPick = (): Draft => (draft.value = { type: 'turnOver', index })
  return { label, explanation, pick: `crate-${index}`, picked, onPick }
}
</script>

<template>
  <div class="truck" :class="[tableau.outcome, { loading: tableau.loading }]">
    <FlatbedTruck :style="{ '--paint': seatColour(tableau.shipper) }" />
    <PlayerPortrait class="driver" :portrait="driver" :seat="tableau.shipper" />
    <div
      class="bed"
      role="group"
      :aria-label="say('crates', { count: tableau.crates.length })"
      data-spot="truck"
    >
      <!-- While the haggling lasts, its balloon may lie over the crates. -->
      <CardButton
        v-for="(card, index) in tableau.crates"
        :key="index"
        v-bind="crate(card, index)"
        :inert="tableau.answers !== undefined"
      >
        <Transition name="turn" mode="out-in">
          <CardFace v-if="card" :class="{ found: !tableau.loading }" :card />
          <CargoCrate v-else />
        </Transition>
      </CardButton>
      <span
        v-for="place in Math.max(0, places - tableau.crates.length)"
        :key="place"
        class="place"
      />
    </div>
  </div>
</template>

<style scoped>
.truck {
  --card: calc(var(--u) * 49.5);
}
.truck:where(:not(.loading)) {
  animation: roll-up 0.9s ease-out;
}
.loading {
  translate: max(var(--u) * -110, (var(--u) * 358 - 100cqw) / 2);
  animation: park var(--slow) var(--ease);
}
.driver {
  --portrait: calc(var(--u) * 32);
  position: absolute;
  top: calc(var(--u) * 19);
  left: calc(var(--u) * 211);
}
.found {
  border-radius: 7% / 5%;
  box-shadow: 0 0 1em 0.1em var(--prohis-cream);
}
.found.illegal {
  box-shadow: 0 0 1.2em 0.4em var(--prohis-red);
}
.bed {
  position: absolute;
  bottom: 32%;
  left: calc(var(--u) * 2);
  display: flex;
  justify-content: end;
  gap: calc(var(--u) * 2);
  width: calc(var(--u) * 204);
}
.bed > * {
  width: var(--card);
  height: calc(var(--card) * 1.4);
}
.place {
  border: 1px dashed var(--brass-300);
  border-radius: 7% / 5%;
  background: rgb(12 21 36 / 0.55);
}
.turn-enter-active,
.turn-leave-active {
  transition: transform 0.2s ease-out;
}
.turn-enter-from,
.turn-leave-to {
  transform: scale(0, 1.15);
}

/* Without motion the truck stays for as long as its scene, so that the outcome can be read. */
@media (prefers-reduced-motion: no-preference) {
  .wavedThrough,
  .bribed,
  .cleared,
  .informant {
    animation: drive-off var(--scene) ease-in forwards;
  }
  .seized .bed {
    animation: confiscate var(--scene) forwards;
  }
}
@keyframes park {
  from {
    transform: translateX(-60cqw);
  }
}
@keyframes roll-up {
  from {
    transform: translateX(calc(var(--u) * -110));
  }
}
@keyframes drive-off {
  35% {
    transform: none;
  }
  to {
    transform: translateX(110cqw);
  }
}
@keyframes confiscate {
  55% {
    opacity: 1;
  }
  65%,
  to {
    opacity: 0;
  }
}
</style>
