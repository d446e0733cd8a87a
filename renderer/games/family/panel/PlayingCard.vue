<script setup lang="ts">
import { computed } from 'vue'
import { AREAS, MAP } from '../../../../engine/games/family/board'
import { suitOf, valueOf, type Card } from '../../../../engine/games/family/cards'
import { vExplain } from '../../../ui/tip'
import UiExplain from '../../../ui/UiExplain.vue'
import CardFace from '../art/CardFace.vue'
import { useSay } from '../table'
import { cardName, money, placeName } from '../words'
import PickTile from './PickTile.vue'

/** Given `pressed`, a tap picks the card. Otherwise a tap explains it. */
const { card, pressed = undefined } = defineProps<{ card: Card | null; pressed?: boolean }>()
const say = useSay()

const explanation = computed(() => {
  if (!card) return { title: say('card.hidden'), text: say('card.faceDown') }
  const [suit, value] = [suitOf(card), valueOf(card)]
  const areas = AREAS.filter((area) => MAP[area].bases.some((base) => base === suit))
  const blanks = { value, sum: money(value), areas: areas.map(placeName) }
  const text = say(suit === 'official' ? 'card.official' : 'card.racket', blanks)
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
