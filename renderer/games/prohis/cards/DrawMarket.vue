<script setup lang="ts">
import { useMemoize } from '@vueuse/core'
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Source, View } from '#engine/games/prohis/schemas'
import { stableComputed } from '#renderer/table/stable'
import CardBack from '../art/CardBack.vue'
import CardFace from '../art/CardFace.vue'
import { useDraft } from '../draft-store'
import CardButton from './CardButton.vue'
import { cardName, cardText, useSay } from '../words'

const { view } = defineProps<{ view: View }>()
const draft = useDraft()
const say = useSay()

const chosen = computed(() => (draft.value?.type === 'draw' ? draft.value.from : null))
const sources = computed(() => (view.prompt && 'draw' in view.prompt ? view.prompt.draw : []))
const deck = computed(() => say('deck', { count: view.deck }))
const deckText = computed(() => {
  const barred = view.prompt?.kind === 'secondDraw' && !sources.value.includes('deck')
  return say(barred && view.deck > 0 ? 'refusals.oneBlindOnly' : 'explain.deck')
})

// A handler made here would be new at each redraw, and have every card redrawn with it.
const handlers = useMemoize((from: Source) => () => (draft.value = { type: 'draw', from }))

function choice(from: Source): { pick?: string; picked: boolean; onPick(): void } {
  return {
    pick: sources.value.includes(from) ? `draw-${from}` : undefined,
    picked: from === chosen.value,
    onPick: handlers(from),
  }
}

const explanations = stableComputed(() =>
  view.display.map((card) => ({
    title: card ? say(cardName(card)) : '',
    text: card ? say(cardText(card)) : '',
  })),
)
</script>

<template>
  <div class="market" role="group" :aria-label="say('market')">
    <span class="eyebrow" aria-hidden="true">{{ say('market') }}</span>
    <div class="cards" data-coach="market">
      <CardButton
        class="slot deck"
        data-spot="deck"
        :data-count="view.deck"
        :label="deck"
        :explanation="{ title: deck, text: deckText }"
        v-bind="choice('deck')"
      >
        <CardBack v-if="view.deck > 0" />
        <b class="count">{{ view.deck }}</b>
      </CardButton>
      <template v-for="(card, slot) in view.display" :key="slot">
        <CardButton
          v-if="card"
          class="slot"
          :data-spot="`slot-${slot}`"
          :data-card="card"
          :label="say(cardName(card))"
          :explanation="at(explanations, slot)"
          v-bind="choice(slot)"
        >
          <CardFace :key="card" class="face" :card />
        </CardButton>
        <span v-else class="slot" :data-spot="`slot-${slot}`" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.market {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.6em;
  padding: var(--space-2) 4px;
}
/* A tall phone needs the room for the road. */
@container board (min-height: 40rem) and (max-width: 45.99rem) {
  .eyebrow {
    display: none;
  }
}
.cards {
  display: flex;
  gap: calc(var(--card) * 0.1);
}
.slot {
  width: var(--card);
  height: calc(var(--card) * 1.4);
  border-radius: calc(var(--card) * 0.07);
  background: var(--well);
}
svg {
  border-radius: inherit;
  box-shadow: var(--shadow);
}
.face {
  animation: refill var(--slow) var(--ease);
}
.deck {
  margin-right: calc(var(--card) * 0.12);
}
.deck > .prohis-art {
  box-shadow:
    1px 1px var(--ink-soft),
    2px 2px var(--cream-dark),
    3px 3px var(--ink-soft),
    4px 4px var(--cream-dark),
    var(--shadow-lg);
}
.count {
  position: absolute;
  bottom: 7%;
  left: 50%;
  min-width: 1.9em;
  border: 1px solid var(--brass-400);
  border-radius: 1em;
  background: var(--felt-950);
  font-size: max(var(--text-sm), var(--card) * 0.24);
  line-height: 1.25;
  translate: -50%;
}
@keyframes refill {
  0%,
  40% {
    transform: scaleX(0);
  }
}
</style>
