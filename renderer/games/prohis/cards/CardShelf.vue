<script setup lang="ts">
import { computed } from 'vue'
import {
  CARDS,
  HAND_LIMIT,
  IN_HAND,
  IN_WAREHOUSE,
  pileOf,
  size,
  worth,
  type Card,
} from '#engine/games/prohis/cards'
import type { Holdings, View } from '#engine/games/prohis/schemas'
import { score } from '#engine/games/prohis/score'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import UiExplain from '#renderer/ui/UiExplain.vue'
import { afterTap, drafted, type Shelf } from '../draft'
import { useDraft } from '../draft-store'
import ShelfPile from './ShelfPile.vue'
import { money, useSay } from '../words'

const { shelf, view, holdings } = defineProps<{ shelf: Shelf; view: View; holdings: Holdings }>()
const draft = useDraft()
const say = useSay()

const cards = computed(() => holdings[shelf])
const sum = computed(() => worth(cards.value, shelf === 'hand' ? IN_HAND : IN_WAREHOUSE))
const piles = computed(() => {
  const taken = pileOf(drafted(draft.value, shelf))
  return CARDS.filter((card) => cards.value[card] > 0).map((card) => ({
    card,
    held: cards.value[card],
    taken: taken[card],
    pick: afterTap(view, draft.value, shelf, card) ? `${shelf}-${card}` : undefined,
  }))
})

function take(card: Card): void {
  draft.value = afterTap(view, draft.value, shelf, card)
}
</script>

<template>
  <div class="shelf" :class="shelf" role="group" :aria-label="say(shelf)" :data-coach="shelf">
    <UiExplain
      class="label"
      :title="say(shelf)"
      :text="say(`explain.${shelf}`, { worth: money(sum), total: money(score(holdings)) })"
    >
      <span class="name">{{ say(shelf) }}</span>
      <MoneyCount class="sum" :class="{ debt: sum < 0 }" :amount="sum" :format="money" />
      <span v-if="shelf === 'hand'" class="name">{{
        say('takenOf', { taken: size(cards), count: HAND_LIMIT })
      }}</span>
    </UiExplain>
    <div class="piles" :data-spot="shelf">
      <ShelfPile v-for="pile in piles" :key="pile.card" v-bind="pile" @pick="take" />
      <p v-if="piles.length === 0" class="empty">{{ say(`empty.${shelf}`) }}</p>
    </div>
  </div>
</template>

<style scoped>
.shelf {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  align-content: center;
  gap: 2px;
  padding: 4px;
}
.label {
  flex: 0 0 3.9rem;
  flex-direction: column;
  gap: 0;
  line-height: 1.15;
}
.name {
  color: var(--text-soft);
  font-size: var(--text-xs);
}
.sum {
  color: var(--accent);
  font-size: var(--text-lg);
  font-weight: 600;
}
.debt {
  color: var(--bad);
}
.piles {
  display: flex;
  flex: 1 1 calc(var(--card) * 5 + 8px);
  align-items: center;
  justify-content: center;
  gap: clamp(2px, var(--card) * 0.3 - 12px, 12px);
  min-width: 0;
  min-height: calc(var(--card) * 1.4);
}
.empty {
  color: var(--text-soft);
  font-size: var(--text-sm);
  text-align: center;
}

/* With no room beside the cards, the label goes above them. */
@container board (max-width: 19rem) or ((35rem <= width < 42rem) and (max-height: 33.99rem)) {
  .shelf {
    gap: 0;
    padding-block: 0 4px;
  }
  .label {
    flex: 1 0 100%;
    flex-flow: row wrap;
    gap: 0 var(--space-2);
  }
}

@container board (min-width: 46rem) and (min-height: 34rem) {
  .shelf {
    padding: 0 var(--space-2) var(--space-3);
    gap: 0;
  }
  .label {
    flex: 1 0 100%;
    flex-direction: row;
    gap: var(--space-3);
  }
  .name {
    font-weight: 600;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
}
</style>
