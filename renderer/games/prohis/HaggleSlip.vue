<script setup lang="ts">
import { computed } from 'vue'
import { MOST_ANSWERS, pileOf } from '../../../engine/games/prohis/cards'
import type { Prompt } from '../../../engine/games/prohis/schemas'
import UiButton from '../../ui/UiButton.vue'
import UiExplain from '../../ui/UiExplain.vue'
import UiStepper from '../../ui/UiStepper.vue'
import { NO_CARDS, SHELVES, type Draft } from './draft'
import MiniCards from './MiniCards.vue'
import type { Tableau } from './tableau'
import { bribeWorth, money, useSay } from './words'

const draft = defineModel<Draft | null>({ required: true })
const { tableau } = defineProps<{ tableau: Tableau; prompt: Prompt | null }>()
const say = useSay()

const parts = computed(() =>
  SHELVES.flatMap((shelf) => {
    const cards = tableau.offer?.[shelf]
    return cards?.length ? { shelf, pile: pileOf(cards) } : []
  }),
)
const answersLeft = computed(() => MOST_ANSWERS - (tableau.answers ?? 0))
</script>

<template>
  <div class="slip paper" role="group" :aria-label="say('haggle.title')">
    <UiExplain class="deal" :title="say('haggle.title')" :text="say('explain.haggle')">
      <span class="terms">
        <span v-if="tableau.offer !== undefined">
          {{ say(tableau.offer ? 'haggle.offer' : 'haggle.nothing') }}
          <b v-if="tableau.offer">{{ money(bribeWorth(tableau.offer)) }}</b>
        </span>
        <span v-if="tableau.price">
          {{ say('haggle.price') }} <b>{{ money(tableau.price) }}</b>
        </span>
        <small>{{ say('haggle.answersLeft', { count: answersLeft }) }}</small>
      </span>
      <span v-if="parts.length > 0 && draft?.type !== 'namePrice'" class="parts">
        <span v-for="{ shelf, pile } in parts" :key="shelf" class="terms">
          <small>{{ say(shelf) }}</small>
          <MiniCards :pile />
        </span>
      </span>
    </UiExplain>
    <UiStepper
      v-if="draft?.type === 'namePrice' && prompt?.kind === 'answer' && prompt.price"
      v-bind="prompt.price"
      :model-value="draft.price"
      :label="say('haggle.yourPrice')"
      :format="money"
      @update:model-value="draft = { type: 'namePrice', price: $event }"
    />
    <UiButton
      v-else-if="draft?.type === 'offer' && parts.length > 0"
      variant="quiet"
      icon="close"
      :label="say('haggle.clear')"
      @click="draft = NO_CARDS"
    />
  </div>
</template>

<style scoped>
.slip {
  --card: max(28px, var(--u) * 27);
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0 var(--space-1);
  min-width: 0;
  padding: 4px 0.5em 6px;
  border-radius: var(--radius);
  box-shadow:
    inset 0 0 0 2px var(--cream),
    inset 0 0 0 3px var(--brass-600),
    var(--shadow-lg);
  font-size: max(var(--text-xs), var(--u) * 10);
  line-height: 1.1;
}
.slip:has(.ui-stepper) {
  flex-wrap: wrap;
}
.deal,
.parts {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 2px 0.6em;
}
.terms {
  display: grid;
  justify-items: center;
}
b {
  color: var(--accent);
  font-size: 1.5em;
}
small {
  color: var(--text-soft);
  font-size: max(var(--text-xs), 0.8em);
}
</style>
