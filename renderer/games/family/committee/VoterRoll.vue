<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '#engine/core/game'
import { voteWeight } from '#engine/games/family/vote'
import UiButton from '#renderer/ui/UiButton.vue'
import GameIcon from '../art/GameIcon.vue'
import SeatName from '../panel/SeatName.vue'
import { useSay, useBoard } from '../context'
import { named } from '../words'
import { promisedVotes } from './promised-votes'
import { weightSum } from './weight'

/** `sortable` lets the Chairman swap each voter with the one before. */
const { voters } = defineProps<{ voters: readonly Seat[]; sortable?: boolean }>()
const emit = defineEmits<{ shift: [seat: Seat] }>()
const { board } = useBoard()
const say = useSay()

const rows = computed(() =>
  voters.map((seat) => {
    const { meeting, stage, awaited } = board.view
    const vote = meeting?.votes.find((cast) => cast.seat === seat)
    return {
      seat,
      side: vote?.side,
      weight: vote ? vote.weight : voteWeight(board.view, seat),
      pledges: promisedVotes(board.view, seat),
      now: stage === 'vote' && awaited.includes(seat),
    }
  }),
)
</script>

<template>
  <ol class="roll">
    <li v-for="({ seat, side, weight, pledges, now }, place) in rows" :key="seat" :class="{ now }">
      <span class="voter">
        <SeatName :seat />
        <span v-if="weight" class="note">{{ weightSum(weight, say) }}</span>
        <span v-for="pledge in pledges" :key="pledge" class="pledge">
          <GameIcon name="deal" /> {{ say(`vote.pledged.${pledge}`) }}
        </span>
      </span>
      <b v-if="side" class="side" :class="side">{{ say(`vote.cast.${side}`) }}</b>
      <b v-if="weight" class="total">{{ weight.total }}</b>
      <UiButton
        v-if="sortable && rows.length > 1"
        :icon="place > 0 ? 'raise' : 'lower'"
        :label="say(place > 0 ? 'call.earlier' : 'call.later', { who: named(seat) })"
        @click="emit('shift', seat)"
      />
    </li>
    <li v-if="rows.length === 0" class="note">{{ say('vote.nobody') }}</li>
  </ol>
</template>

<style scoped>
.voter {
  display: grid;
  flex: 1;
  min-width: 0;
}

.voter .note,
.pledge {
  font-size: var(--text-xs);
}

.pledge {
  color: var(--accent);
}

.side {
  flex: none;
  padding: 0 0.35em;
  border: 1px solid;
  font-size: var(--text-xs);
  text-transform: uppercase;
  rotate: -4deg;
}

.for {
  color: var(--good);
}

.against {
  color: var(--bad);
}

.total {
  flex: none;
  min-width: 1.3em;
  color: var(--accent);
  font-size: var(--text-lg);
  text-align: end;
}
</style>
