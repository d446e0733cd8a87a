<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Offer } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import GameIcon from '../art/GameIcon.vue'
import { useSay, useBoard } from '../context'
import { dealDraft, isDealOpen } from './deal-draft'
import { offerWords } from './offer-words'
import OfferLine from './OfferLine.vue'
import { topicOf } from './topics'

const { board, play } = useBoard()
const say = useSay()

/** Those that wait for an answer come first. */
const offers = computed(() => {
  const { offers, seat } = board.view
  return [...offers].sort((a, b) => Number(b.to === seat) - Number(a.to === seat))
})

// With large text the whole board scrolls, and an offer could come and go unseen.
watch(useTemplateRef('tray'), (tray) => tray?.scrollIntoView({ block: 'nearest' }))

const wording = (offer: Offer): string =>
  offerWords(offer, board.view.seat)
    .map((sentence) => say(sentence))
    .join(' ')

function counter(offer: Offer): void {
  dealDraft.value = { topic: topicOf(offer) }
}

function answer(type: 'accept' | 'decline', { from, id }: Offer): void {
  play({ type, from, offer: id })
}
</script>

<template>
  <ul
    v-if="offers.length > 0"
    ref="tray"
    class="offer-tray"
    :class="{ brief: isDealOpen }"
    :aria-label="say('deals.offers')"
    :tabindex="isDealOpen ? 0 : undefined"
    data-coach="offers"
  >
    <!-- New terms make a new slip, so that a tap meant for the old ones cannot accept them. -->
    <li
      v-for="offer in offers"
      :key="`${offer.from}-${offer.to}-${offer.id}`"
      class="paper"
      :data-offer="offer.from"
    >
      <div class="terms">
        <OfferLine v-if="offer.to === board.view.seat && !isDealOpen && !board.replay" :offer />
        <p><GameIcon name="deal" /> {{ wording(offer) }}</p>
      </div>
      <div v-if="offer.to === board.view.seat && !isDealOpen" class="answers">
        <UiButton
          variant="primary"
          size="small"
          :disabled="board.busy"
          :why="
            board.view.standing?.accept.includes(offer.from)
              ? undefined
              : say('refusals.payerIsShort')
          "
          data-testid="accept"
          @click="answer('accept', offer)"
        >
          {{ say('deals.accept') }}
        </UiButton>
        <UiButton size="small" data-testid="counter" @click="counter(offer)">
          {{ say('deals.counter') }}
        </UiButton>
        <UiButton
          size="small"
          :disabled="board.busy"
          guarded
          data-testid="decline"
          @click="answer('decline', offer)"
        >
          {{ say('deals.decline') }}
        </UiButton>
      </div>
      <UiButton
        v-else-if="offer.from === board.view.seat && !isDealOpen"
        size="small"
        :disabled="board.busy"
        guarded
        data-testid="withdraw"
        @click="play({ type: 'withdraw', to: offer.to, offer: offer.id })"
      >
        {{ say('deals.withdraw') }}
      </UiButton>
    </li>
  </ul>
</template>

<style scoped>
.offer-tray {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-rows: max-content;
  gap: 3px;
  max-height: max(8.5rem, 30cqh);
  margin-block: 2px;
  overflow: hidden auto;
}

/* Beside the deal form an offer is only there to be read. */
.brief {
  max-height: 3.2rem;
}

li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px var(--space-2);
  padding: 5px var(--space-2);
  border-left: 4px solid var(--oxblood);
  font-size: var(--text-sm);
  line-height: 1.2;
  animation: slip-in var(--steady) var(--ease);
}

.terms {
  flex: 1 1 10rem;
  min-width: 0;
}

.answers {
  display: flex;
  flex: 1 1 15rem;
  flex-wrap: wrap;
  gap: 6px;
}

.answers > * {
  flex: 1 1 auto;
}

@keyframes slip-in {
  from {
    transform: translateX(100%);
  }
}
</style>
