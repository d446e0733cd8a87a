<script setup lang="ts">
import type { Card } from '#engine/games/prohis/cards'
import type { Prompt } from '#engine/games/prohis/schemas'
import type { Explanation } from '#renderer/ui/tip'
import CardFace from '../art/CardFace.vue'
import CargoCrate from '../art/CargoCrate.vue'
import CardButton from '../cards/CardButton.vue'
import { useDraft } from '../draft-store'
import { cardName, cardText, useSay } from '../words'
import type { RoadState } from './road-state'

const { road, prompt } = defineProps<{ road: RoadState; prompt: Prompt | null }>()
const draft = useDraft()
const say = useSay()

function crate(
  card: Card | null,
  index: number,
): { label: string; explanation: Explanation; pick?: string; picked?: boolean } {
  const name = card ? say(cardName(card)) : say('faceDown')
  const label = say('crate', { number: index + 1, name })
  const explanation = { title: name, text: say(card ? cardText(card) : 'explain.crate') }
  if (road.loading)
    return { label: say('takeBack', { items: name }), explanation, pick: `unload-${index}` }
  if (prompt?.kind !== 'inspection' || !prompt.faceDown.includes(index))
    return { label, explanation }
  const picked = draft.value?.type === 'turnOver' && draft.value.index === index
  return { label, explanation, pick: `crate-${index}`, picked }
}

function pick(index: number): void {
  const now = draft.value
  draft.value =
    now?.type === 'ship'
      ? { ...now, cards: now.cards.filter((_, other) => other !== index) }
      : { type: 'turnOver', index }
}

/** How many more cards the viewer may load. */
function places(): number {
  const most = road.loading && prompt?.kind === 'turn' ? (prompt.ship?.max ?? 0) : 0
  return Math.max(0, most - road.crates.length)
}
</script>

<!-- A convoy's cards in a row, each `--card` wide. -->
<template>
  <div
    class="crates"
    role="group"
    :aria-label="say('crates', { count: road.crates.length })"
    data-spot="truck"
  >
    <!-- While the haggling lasts, its balloon may lie over the crates. -->
    <CardButton
      v-for="(card, index) in road.crates"
      :key="index"
      v-bind="crate(card, index)"
      :class="{ opening: index === road.opening }"
      :inert="road.answers !== undefined"
      @pick="pick(index)"
    >
      <Transition name="turn" mode="out-in">
        <CardFace v-if="card" :class="{ found: !road.loading }" :card />
        <CargoCrate v-else />
      </Transition>
    </CardButton>
    <span v-for="place in places()" :key="place" class="place" />
  </div>
</template>

<style scoped>
.crates {
  display: flex;
  gap: calc(var(--card) * 0.04);
}
.crates > * {
  width: var(--card);
  height: calc(var(--card) * 1.4);
}
.found {
  border-radius: 7% / 5%;
  box-shadow: 0 0 1em 0.1em var(--prohis-cream);
}
.found.illegal {
  box-shadow: 0 0 1.2em 0.4em var(--prohis-red);
}
.place {
  border: 1px dashed var(--brass-300);
  border-radius: 7% / 5%;
  background: rgb(12 21 36 / 0.55);
}
.opening {
  box-shadow: 0 0 1.5em 0.4em var(--prohis-gold);
  animation: rattle 140ms infinite alternate;
}
.turn-enter-active,
.turn-leave-active {
  transition: transform 0.2s ease-out;
}
.turn-enter-from,
.turn-leave-to {
  transform: scale(0, 1.15);
}
@keyframes rattle {
  from {
    rotate: -2.5deg;
  }
  to {
    rotate: 2.5deg;
  }
}
</style>
