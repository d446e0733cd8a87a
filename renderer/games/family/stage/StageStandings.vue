<script setup lang="ts">
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { EventOf, View } from '#engine/games/family/schemas'
import type { Player } from '#engine/protocol/host-messages'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import SeatBadge from '#renderer/ui/SeatBadge.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import { useSay } from '../context'
import { money } from '../words'

const { view } = defineProps<{
  view: View
  players: readonly Player[]
  /** Whose moment it is. */
  active: readonly Seat[]
  /** The income that is being paid out. */
  income: EventOf<'income'> | undefined
}>()
const say = useSay()

const leads = (sum: number): boolean => sum > 0 && sum === Math.max(...view.laundered)
</script>

<template>
  <ol class="stage-standings" :aria-label="say('seat.all')">
    <li v-for="(player, seat) in players" :key="seat" :class="{ active: active.includes(seat) }">
      <SeatBadge :player :seat :awaited="active.includes(seat)">
        {{ say('stage.cash', { sum: money(at(view.cash, seat)) }) }}
      </SeatBadge>
      <p v-if="income" class="figure paid">
        <b>+{{ money(income.paid ? at(income.takings, seat).total : 0) }}</b>
        <span>{{ say('phase.income') }}</span>
      </p>
      <p v-else class="figure">
        <b>
          <UiIcon v-if="leads(at(view.laundered, seat))" name="crown" :label="say('stage.leads')" />
          <MoneyCount :amount="at(view.laundered, seat)" :format="money" />
        </b>
        <span>{{ say('seat.laundered') }}</span>
      </p>
    </li>
  </ol>
</template>

<style scoped>
.stage-standings {
  --portrait: 3.8rem;
  display: grid;
  grid-auto-rows: minmax(0, 7rem);
  grid-template-columns: minmax(0, 1fr);
  gap: 0.45rem;
  min-height: 0;
  font-size: 1.3rem;
}
li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  padding: 0 0.8rem;
  border: 2px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
}
.active {
  border-color: var(--brass-300);
  background: linear-gradient(90deg, rgb(217 176 90 / 0.25), transparent) var(--well);
}
.figure {
  display: grid;
  flex: none;
  justify-items: end;
  color: var(--text-soft);
  font-size: 1rem;
  line-height: 1.1;
}
b {
  display: flex;
  align-items: center;
  gap: 0.15em;
  color: var(--accent);
  font-size: 2.1rem;
}
b svg {
  font-size: 0.7em;
}
.paid b {
  color: var(--good);
  animation: pay var(--slow) var(--ease);
}
@keyframes pay {
  from {
    opacity: 0;
    scale: 2;
  }
}
</style>
