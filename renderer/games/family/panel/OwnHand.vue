<script setup lang="ts">
import type { Card } from '#engine/games/family/cards'
import { useSay } from '../table'
import PlayingCard from './PlayingCard.vue'

defineProps<{ cards: readonly Card[] }>()
const say = useSay()
</script>

<template>
  <div>
    <h3 class="eyebrow">{{ say('hand.title') }}</h3>
    <div class="row">
      <PlayingCard v-for="card in cards" :key="card" :card />
    </div>
  </div>
</template>
