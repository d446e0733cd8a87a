<script setup lang="ts">
import { computed } from 'vue'
import { suitOf, SUITS, valueOf } from '#engine/games/family/cards'
import type { Takings } from '#engine/games/family/schemas'
import SuitMark from '../art/SuitMark.vue'
import { useSay } from '../context'
import { money, placeName, suitName } from '../words'

const { takings } = defineProps<{ takings: Takings }>()
const say = useSay()

/** The cards of one suit make one sum, as in "(3 + 6) × 3 =". */
const suits = computed(() =>
  SUITS.flatMap((suit) => {
    const cards = takings.cards.filter(({ card }) => suitOf(card) === suit)
    const times = cards[0]?.times
    if (!times) return []
    const values = cards.map(({ card }) => valueOf(card)).join(' + ')
    const several = cards.length > 1
    const working = times > 1 ? `${several ? `(${values})` : values} × ${times}` : several && values
    return { suit, working, pays: cards.reduce((sum, { pays }) => sum + pays, 0) }
  }),
)
</script>

<template>
  <ul class="takings">
    <li v-for="{ area, share, remainder } in takings.areas" :key="area">
      {{ say(placeName(area)) }} <b>{{ money(share) }}</b>
      {{ remainder > 0 ? say('income.strongest', { sum: money(remainder) }) : '' }}
    </li>
    <li v-for="{ suit, working, pays } in suits" :key="suit">
      <SuitMark :suit />
      <span class="sr-only">{{ say(suitName(suit)) }}</span>
      {{ working ? `${working} =` : '' }} <b>{{ money(pays) }}</b>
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
