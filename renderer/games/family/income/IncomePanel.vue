<script setup lang="ts">
import { computed, ref } from 'vue'
import { isOfficial, sorted, without, type Card } from '#engine/games/family/cards'
import { currentBanner, previewIncome, suggestedCards } from '#engine/games/family/income'
import { mayGoUnpaid } from '#engine/games/family/planning/treasury'
import type { PromptOf } from '#engine/games/family/schemas'
import FaceDown from '#renderer/table/secrets/FaceDown.vue'
import { toggled } from '../panel/choices'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PlayingCard from '../panel/PlayingCard.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay, useBoard } from '../context'
import { money, suitName } from '../words'
import TakingsSum from './TakingsSum.vue'

const { prompt } = defineProps<{ prompt: PromptOf<'playCards'> }>()
const { board } = useBoard()
const say = useSay()

const cards = ref<Card[]>(prompt.chosen ?? suggestedCards(board.view))
const preview = computed(() => previewIncome(board.view, cards.value))
const idle = computed(() => without(board.view.hand ?? [], prompt.playable))
const isSent = computed(
  () => prompt.chosen && `${sorted(prompt.chosen)}` === `${sorted(cards.value)}`,
)

const warnings = computed(() => {
  const { least, most } = preview.value
  const banner = currentBanner(board.view)
  return [
    banner &&
      least.total < most.total &&
      say('income.ifCrowded', { suit: suitName(banner), sum: money(least.total) }),
    cards.value.some(isOfficial) && say('income.officialsGo'),
    mayGoUnpaid(board.view, cards.value) && say('income.low', { sum: money(board.view.treasury) }),
  ].filter((note) => typeof note === 'string')
})

function pays(card: Card): string {
  const { most } = previewIncome(board.view, [card, ...without(cards.value, [card])])
  return money(most.cards[0]?.pays ?? 0)
}

const help = computed(() => {
  if (prompt.playable.length === 0) return 'income.helpNone'
  return board.view.houseRules.spentRackets ? 'income.helpSpent' : 'income.help'
})
</script>

<template>
  <PromptPanel :title="say('income.title')" :help="say(help)">
    <FaceDown>
      <div class="cards">
        <div v-if="prompt.playable.length > 0" class="row">
          <PlayingCard
            v-for="card in prompt.playable"
            :key="card"
            :card
            :pressed="cards.includes(card)"
            @click="cards = toggled(cards, card)"
          >
            <b>{{ pays(card) }}</b>
          </PlayingCard>
        </div>
        <TakingsSum :takings="preview.most" />
        <div v-if="idle.length > 0">
          <h3 class="eyebrow">{{ say('income.idle') }}</h3>
          <div class="row idle"><PlayingCard v-for="card in idle" :key="card" :card /></div>
        </div>
      </div>
    </FaceDown>
    <ConfirmBar
      :label="
        say(isSent ? 'income.sent' : prompt.chosen ? 'income.change' : 'income.confirm', {
          sum: money(preview.most.total),
        })
      "
      :move="{ type: 'playCards', cards: [...cards] }"
      :warnings
      :why="isSent ? say('income.sentWhy') : undefined"
    />
  </PromptPanel>
</template>

<style scoped>
.cards {
  display: grid;
  gap: var(--space-2);
  min-height: 3.5rem;
}

.idle {
  --card: 2.2rem;
}
</style>
