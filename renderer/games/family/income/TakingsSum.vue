<script setup lang="ts">
import { suitOf, valueOf } from '../../../../engine/games/family/cards'
import type { Takings } from '../../../../engine/games/family/schemas'
import SuitMark from '../art/SuitMark.vue'
import { useSay } from '../table'
import { cardName, money, placeName } from '../words'

defineProps<{ takings: Takings }>()
const say = useSay()
</script>

<template>
  <ul class="takings">
    <li v-for="{ area, share, remainder } in takings.areas" :key="area">
      {{ say(placeName(area)) }} <b>{{ money(share) }}</b>
      {{ remainder > 0 ? say('income.strongest', { sum: money(remainder) }) : '' }}
    </li>
    <li v-for="{ card, times, pays } in takings.cards" :key="card">
      <SuitMark :suit="suitOf(card)" />
      <span class="sr-only">{{ say(cardName(card)) }}</span>
      {{ times > 1 ? `${valueOf(card)} × ${times} =` : '' }} <b>{{ money(pays) }}</b>
    </li>
    <li v-if="takings.total === 0">{{ say('income.nothing') }}</li>
  </ul>
</template>

<style scoped>
.takings {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  font-size: max(var(--text-xs), 0.85em);
}

li {
  position: relative;
  padding: 1px 0.35em;
  border: 1px solid var(--line);
  border-radius: 3px;
  background: var(--well);
}
</style>
