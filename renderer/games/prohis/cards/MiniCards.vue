<script setup lang="ts">
import { CARDS, cardsOf, type Pile } from '#engine/games/prohis/cards'
import CardPile from './CardPile.vue'
import { listed, useSay } from '../words'

defineProps<{ pile: Pile }>()
const say = useSay()
</script>

<template>
  <span
    class="mini-cards"
    role="img"
    :aria-label="say('list', { items: listed(cardsOf(pile)) }) || say('noCards')"
  >
    <template v-for="card in CARDS" :key="card">
      <CardPile v-if="pile[card]" :card :count="pile[card]" />
    </template>
  </span>
</template>

<style scoped>
.mini-cards {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
</style>
