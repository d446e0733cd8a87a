<script setup lang="ts">
import { computed } from 'vue'
import { suitOf, type Card } from '#engine/games/family/cards'
import { vExplain } from '#renderer/ui/tip'
import UiExplain from '#renderer/ui/UiExplain.vue'
import CardFace from '../art/CardFace.vue'
import { useBoard, useSay } from '../context'
import { cardFacts, cardName } from '../words'
import PickTile from './PickTile.vue'

/** Given `pressed`, a tap picks the card. Otherwise a tap explains it. */
const { card, pressed = undefined } = defineProps<{ card: Card | null; pressed?: boolean }>()
const { board } = useBoard()
const say = useSay()

const explanation = computed(() => {
  if (!card) return { title: say('card.hidden'), text: say('card.faceDown') }
  const racket = board.view.houseRules.spentRackets ? 'card.racketOnce' : 'card.racket'
  const text = say(suitOf(card) === 'official' ? 'card.official' : racket, cardFacts(card))
  return { title: say(cardName(card)), text }
})
</script>

<template>
  <UiExplain v-if="pressed === undefined" class="lying" v-bind="explanation">
    <CardFace :card />
    <span class="sr-only">{{ explanation.title }}</span>
    <slot />
  </UiExplain>
  <PickTile v-else v-explain="explanation" :pressed :data-card="card">
    <CardFace :card />
    <span class="sr-only">{{ explanation.title }}</span>
    <slot />
  </PickTile>
</template>

<style scoped>
.lying {
  flex-direction: column;
  gap: 2px;
  font-size: var(--text-xs);
}
</style>
