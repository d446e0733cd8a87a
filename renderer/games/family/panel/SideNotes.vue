<script setup lang="ts">
import { computed } from 'vue'
import GameIcon from '../art/GameIcon.vue'
import IncomeLedger from '../income/IncomeLedger.vue'
import { useSay, useTable } from '../table'
import { termsOf } from '../words'
import OpenCards from './OpenCards.vue'
import OwnHand from './OwnHand.vue'

const { board } = useTable()
const say = useSay()

const income = computed(() => board.events.findLast((event) => event.type === 'income'))
</script>

<template>
  <div class="side-notes">
    <div v-if="board.view.deals.length > 0" data-testid="promises">
      <h3 class="eyebrow">{{ say('deals.open') }}</h3>
      <p v-for="(deal, index) in board.view.deals" :key="index" class="note">
        <GameIcon name="deal" /> {{ say(`deals.promised.${deal.promise}`, termsOf(deal)) }}
      </p>
    </div>
    <OpenCards v-if="board.view.shown" :shown="board.view.shown" />
    <OwnHand
      v-else-if="board.view.hand && board.view.stage !== 'playCards'"
      :cards="board.view.hand"
    />
    <div v-if="income">
      <h3 class="eyebrow">{{ say('income.last') }}</h3>
      <IncomeLedger :income />
    </div>
  </div>
</template>

<style scoped>
.side-notes {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  padding: 0 var(--gutter) var(--gutter);
  font-size: var(--text-sm);
  /* A layer, so that a panel that grows moves it and does not have it drawn again. */
  will-change: transform;
  content-visibility: auto;
  contain-intrinsic-height: auto 8rem;
}
</style>
