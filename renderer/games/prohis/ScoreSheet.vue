<script setup lang="ts">
import { computed } from 'vue'
import { CARDS, IN_HAND, IN_WAREHOUSE, worth } from '#engine/games/prohis/cards'
import type { View } from '#engine/games/prohis/schemas'
import type { ScoreSheetProps } from '#renderer/table/contract'
import CardFace from './art/CardFace.vue'
import { cardName, money, useSay } from './words'

const SHELVES = [
  ['warehouse', IN_WAREHOUSE],
  ['hand', IN_HAND],
] as const

const { view, seat } = defineProps<ScoreSheetProps<View>>()
const say = useSay()

const shelves = computed(() =>
  SHELVES.flatMap(([shelf, values]) => {
    const pile = view.shown?.[seat]?.[shelf]
    if (!pile) return []
    const cards = CARDS.filter((card) => pile[card] > 0)
    return { shelf, values, pile, cards, sum: worth(pile, values) }
  }),
)
</script>

<template>
  <table class="score-sheet">
    <tbody v-for="{ shelf, values, pile, cards, sum } in shelves" :key="shelf">
      <tr class="sum">
        <th colspan="2" scope="rowgroup">{{ say(shelf) }}</th>
        <td>{{ money(sum) }}</td>
      </tr>
      <tr v-for="card in cards" :key="card">
        <th scope="row"><CardFace :card />{{ say(cardName(card)) }}</th>
        <td>{{ `${pile[card]} × ${money(values[card])}` }}</td>
        <td>{{ money(pile[card] * values[card]) }}</td>
      </tr>
    </tbody>
    <tfoot>
      <tr class="sum">
        <th colspan="2" scope="row">{{ say('total') }}</th>
        <td>{{ money(view.result?.scores[seat] ?? 0) }}</td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
.score-sheet {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
}
th {
  font-weight: inherit;
  text-align: start;
  overflow-wrap: anywhere;
}
td {
  padding-left: var(--space-2);
  text-align: end;
}
.score-sheet svg {
  display: inline-block;
  --card-names: none;
  --card-figures: none;
  width: max(24px, 1.15em);
  margin-right: var(--space-2);
  vertical-align: middle;
}
.sum {
  color: var(--accent);
  font-size: var(--text-md);
  font-weight: 600;
}
.sum > * {
  padding-block: var(--space-1);
  border-top: 1px solid var(--line);
}
tfoot .sum > * {
  border-top: 3px double var(--line-strong);
}
</style>
