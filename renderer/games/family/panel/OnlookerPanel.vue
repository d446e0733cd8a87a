<script setup lang="ts">
import { computed } from 'vue'
import { clockwise } from '#engine/games/family/board'
import UiIcon from '#renderer/ui/UiIcon.vue'
import { groundIncome } from '../income/ground'
import { useSay, useBoard } from '../context'
import { describe } from '../narration/describe'
import { money } from '../words'
import PromptPanel from './PromptPanel.vue'
import SeatName from './SeatName.vue'

const { board } = useBoard()
const say = useSay()

const rows = computed(() => {
  const { turn, chairman, cash, pieces } = board.view
  return (turn?.order ?? clockwise(chairman, cash.length)).map((seat) => ({
    seat,
    income: groundIncome(pieces, seat),
  }))
})

/** What has happened in the turn that is being played. */
const deeds = computed(() => {
  if (!board.view.turn) return []
  const began = board.events.findLastIndex(({ type }) => type === 'turnBegan')
  return board.events.slice(began + 1).flatMap((event) => describe(event) ?? [])
})
</script>

<template>
  <PromptPanel
    :title="say(`phase.${board.view.phase}`)"
    :help="say(`onlooker.${board.view.stage}`)"
  >
    <ol class="roll">
      <li
        v-for="{ seat, income } in rows"
        :key="seat"
        :class="{ now: board.view.awaited.includes(seat) }"
      >
        <SeatName :seat />
        <UiIcon
          v-if="board.view.awaited.includes(seat)"
          name="hourglass"
          :label="say('seat.awaited')"
        />
        <span class="note end">{{ say('onlooker.income', { sum: money(income) }) }}</span>
      </li>
    </ol>
    <ul v-if="deeds.length > 0" class="note">
      <li v-for="(deed, index) in deeds.slice(-5)" :key="index">{{ say(deed) }}</li>
    </ul>
  </PromptPanel>
</template>
