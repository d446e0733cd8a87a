<script setup lang="ts">
import { computed } from 'vue'
import GameIcon from '../art/GameIcon.vue'
import IncomeLedger from '../income/IncomeLedger.vue'
import { useSay, useBoard } from '../context'
import { termsOf } from '../words'

const { board } = useBoard()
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
  font-size: var(--text-sm);
}
</style>
