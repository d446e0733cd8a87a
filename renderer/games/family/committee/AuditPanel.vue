<script setup lang="ts">
import { computed, ref } from 'vue'
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { Move, PromptOf } from '#engine/games/family/schemas'
import PieceFigure from '../art/PieceFigure.vue'
import ConfirmBar from '../panel/ConfirmBar.vue'
import FaceTile from '../panel/FaceTile.vue'
import PickTile from '../panel/PickTile.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay, useBoard } from '../context'
import { money } from '../words'

defineProps<{ prompt: PromptOf<'audit'> }>()
const { board } = useBoard()
const say = useSay()

const victim = ref<Seat | null>(null)
const cashOf = (seat: Seat): string => money(at(board.view.cash, seat))
const move = computed((): Move =>
  victim.value === null ? { type: 'holdAuditor' } : { type: 'sendAuditor', victim: victim.value },
)
</script>

<template>
  <PromptPanel :title="say('audit.title')" :help="say('audit.help')">
    <div class="tiles faces">
      <PickTile :pressed="victim === null" @click="victim = null">
        <PieceFigure kind="auditor" />
        <b>{{ say('audit.nobody') }}</b>
      </PickTile>
      <FaceTile
        v-for="seat in prompt.victims"
        :key="seat"
        :seat
        :pressed="victim === seat"
        @click="victim = seat"
      >
        {{ say('audit.loses', { sum: cashOf(seat) }) }}
      </FaceTile>
    </div>
    <ConfirmBar
      :label="victim === null ? say('audit.hold') : say('audit.send', { sum: cashOf(victim) })"
      :move
      :danger="victim !== null"
    />
  </PromptPanel>
</template>
