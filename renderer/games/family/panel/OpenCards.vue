<script setup lang="ts">
import type { View } from '#engine/games/family/schemas'
import { useSay } from '../context'
import PlayingCard from './PlayingCard.vue'
import SeatName from './SeatName.vue'

defineProps<{ shown: NonNullable<View['shown']> }>()
const say = useSay()
</script>

<template>
  <div v-for="(hand, seat) in shown.hands" :key="seat">
    <h3><SeatName :seat /></h3>
    <div class="row">
      <PlayingCard v-for="card in hand" :key="card" :card>
        <template v-if="shown.choices[seat]?.includes(card)">{{ say('hand.chosen') }}</template>
      </PlayingCard>
    </div>
  </div>
  <div v-for="deck in ['rackets', 'officials'] as const" :key="deck">
    <h3 v-if="shown[deck].length > 0" class="eyebrow">{{ say(`hand.${deck}`) }}</h3>
    <div class="row">
      <PlayingCard v-for="card in [...shown[deck]].reverse()" :key="card" :card />
    </div>
  </div>
</template>
