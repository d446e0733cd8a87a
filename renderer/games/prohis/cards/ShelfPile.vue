<script setup lang="ts">
import type { Card } from '#engine/games/prohis/cards'
import CardButton from './CardButton.vue'
import CardPile from './CardPile.vue'
import { cardName, cardText, some, useSay } from '../words'

defineProps<{ card: Card; held: number; taken: number; pick: string | undefined }>()
const emit = defineEmits<{ pick: [card: Card] }>()
const say = useSay()
</script>

<template>
  <CardButton
    :style="{ '--held': Math.min(held, 5) }"
    :label="say(taken ? 'picked' : 'list', { items: some(card, held), taken })"
    :explanation="{ title: say(cardName(card)), text: say(cardText(card)) }"
    :pick
    :picked="taken > 0"
    :data-card="card"
    :data-count="held"
    @pick="emit('pick', card)"
  >
    <CardPile :card :count="held" :taken />
  </CardButton>
</template>

<style scoped>
.card-button {
  flex: 0 1 calc(var(--card) * (1 + (var(--held) - 1) * var(--fan)));
  min-width: var(--card);
}
</style>
