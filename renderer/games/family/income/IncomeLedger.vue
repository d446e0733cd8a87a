<script setup lang="ts">
import { TRIPLE_BELOW } from '#engine/games/family/income'
import type { EventOf } from '#engine/games/family/schemas'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import SeatName from '../panel/SeatName.vue'
import { useSay, useBoard } from '../context'
import { money, suitName } from '../words'
import TakingsSum from './TakingsSum.vue'

defineProps<{ income: EventOf<'income'> }>()
const { board } = useBoard()
const say = useSay()
</script>

<template>
  <div class="income-ledger" data-testid="income">
    <p v-if="income.banner && income.banner !== 'official'">
      {{
        say(income.bannerTotal < TRIPLE_BELOW ? 'income.tripled' : 'income.doubled', {
          suit: suitName(income.banner),
          total: income.bannerTotal,
        })
      }}
    </p>
    <ol>
      <li
        v-for="(takings, seat) in income.takings"
        :key="seat"
        :style="{ animationDelay: `${seat * 140}ms` }"
      >
        <SeatName :seat />
        <MoneyCount
          :amount="takings.total"
          :from="0"
          :format="money"
          :class="{ unpaid: !income.paid }"
        />
        <TakingsSum :takings :class="{ rival: seat !== board.view.seat }" />
      </li>
    </ol>
    <p :class="{ short: !income.paid }">
      {{
        say(income.paid ? 'income.bill' : 'log.unpaid', {
          bill: money(income.bill),
          treasury: money(income.treasury),
        })
      }}
    </p>
  </div>
</template>

<style scoped>
ol > li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 1px var(--space-2);
  padding-block: 0.3em;
  border-bottom: 1px solid var(--line);
  animation: enter var(--steady) var(--ease) backwards;
}

.money-count {
  color: var(--accent);
  font-size: 1.2em;
  line-height: 1.1;
  font-weight: 600;
}

.takings {
  grid-column: span 2;
}

.unpaid {
  text-decoration: line-through;
}

p {
  padding-block: 0.25em;
  color: var(--text-soft);
  font-size: 0.875em;
}

.short {
  color: var(--bad);
  font-weight: 600;
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateX(-1rem);
  }
}
</style>
