<script setup lang="ts">
import { computed } from 'vue'
import { MOST_ANSWERS, pileOf } from '#engine/games/prohis/cards'
import type { Prompt } from '#engine/games/prohis/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import UiExplain from '#renderer/ui/UiExplain.vue'
import UiStepper from '#renderer/ui/UiStepper.vue'
import { NO_CARDS, SHELVES } from '../draft'
import { useDraft } from '../draft-store'
import type { Refusal } from './memory'
import MiniCards from '../cards/MiniCards.vue'
import type { RoadState } from './road-state'
import { bribeWorth, money, useSay } from '../words'

const { road, prompt, refusal } = defineProps<{
  road: RoadState
  prompt: Prompt | null
  refusal: Refusal | null
}>()
const draft = useDraft()
const say = useSay()

const parts = computed(() =>
  SHELVES.flatMap((shelf) => {
    const cards = road.offer?.[shelf]
    return cards?.length ? { shelf, pile: pileOf(cards) } : []
  }),
)
const pricing = computed(() =>
  draft.value?.type === 'namePrice' && prompt?.kind === 'answer' && prompt.price
    ? { ...prompt.price, modelValue: draft.value.price }
    : null,
)
const fromOfficer = computed(() => pricing.value !== null || road.offer === undefined)

/** So that a changed offer shows as changed. */
const before = computed(() => {
  if (!refusal) return null
  const blanks = { refused: money(refusal.refused), price: money(refusal.price) }
  return say(fromOfficer.value ? 'haggle.refused' : 'haggle.replaces', blanks)
})

/** An offer that is being drafted is one of the answers already. */
const left = computed(() => {
  const count = MOST_ANSWERS - (road.answers ?? 0) - Number(draft.value?.type === 'offer')
  return say('haggle.answersLeft', { count })
})
</script>

<template>
  <div
    class="slip paper"
    :class="{ 'from-officer': fromOfficer }"
    role="group"
    :aria-label="say('haggle.title')"
    data-testid="slip"
  >
    <UiStepper
      v-if="pricing"
      v-bind="pricing"
      :label="say('haggle.yourPrice')"
      :format="money"
      @update:model-value="draft = { type: 'namePrice', price: $event }"
    />
    <UiExplain v-else class="deal" :title="say('haggle.title')" :text="say('explain.haggle')">
      <span class="terms">
        <span v-if="road.offer" class="word">
          {{ say('haggle.offer') }} <b>{{ money(bribeWorth(road.offer)) }}</b>
        </span>
        <span v-else-if="road.offer === null" class="word">{{ say('haggle.nothing') }}</span>
        <span v-else class="word">
          {{ say('haggle.price') }} <b>{{ money(road.price ?? 0) }}</b>
        </span>
        <small v-if="before">{{ before }}</small>
        <small data-testid="answers-left">{{ left }}</small>
      </span>
      <span v-for="{ shelf, pile } in parts" :key="shelf" class="terms">
        <MiniCards :pile />
        <small>{{ say(shelf) }}</small>
      </span>
    </UiExplain>
    <UiButton
      v-if="draft?.type === 'offer' && parts.length > 0"
      variant="quiet"
      icon="close"
      :label="say('haggle.clear')"
      @click="draft = NO_CARDS"
    />
  </div>
</template>

<style scoped>
.slip {
  --card: max(26px, var(--u) * 22);
  position: relative;
  display: flex;
  align-items: center;
  min-width: 0;
  padding: 0.3em 0.7em;
  border-radius: 0.8em;
  box-shadow: var(--shadow-lg);
  font-size: max(12px, var(--u) * 9);
  line-height: 1.1;
  translate: min(var(--u) * 60, 50cqw - 50% - var(--u) * 35);
}
/* A speech balloon: down to the cab, or sideways to the booth. */
.slip::after {
  content: '';
  position: absolute;
  top: calc(100% - 1px);
  right: 22%;
  width: 1.6em;
  height: 1.2em;
  background: inherit;
  clip-path: polygon(0 0, 70% 0, 100% 100%);
}
.from-officer::after {
  top: 45%;
  right: calc(1px - 1.6em);
  clip-path: polygon(0 0, 100% 100%, 0 85%);
}
.deal {
  flex-wrap: wrap;
  gap: 2px 0.7em;
}
.terms {
  display: grid;
  justify-items: center;
  gap: 2px;
}
.word {
  font-size: 1.25em;
  font-weight: 600;
}
b {
  color: var(--accent);
  font-size: 1.3em;
}
small {
  color: var(--text-soft);
  font-size: max(12px, 0.85em);
}
.ui-stepper {
  margin: 0.2em 0;
  text-align: center;
}
</style>
