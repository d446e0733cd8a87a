<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Seat } from '#engine/core/game'
import { seatsIn } from '#engine/games/family/board'
import type { Meeting, Vote } from '#engine/games/family/schemas'
import { swing } from '#engine/games/family/vote'
import { vAnnounce } from '#renderer/ui/announcer'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay, useBoard } from '../context'
import BallotForm from './BallotForm.vue'
import SplitOnTable from './SplitOnTable.vue'
import TallyBar from './TallyBar.vue'
import VoterRoll from './VoterRoll.vue'
import VoteScale from './VoteScale.vue'

const { meeting } = defineProps<{ meeting: Meeting }>()
const { board } = useBoard()
const say = useSay()

const prompt = computed(() => board.view.prompt)
const order = ref<Seat[]>([])
const ballot = ref<Vote | null>(null)
watch(
  () => prompt.value?.id,
  () => {
    ballot.value = null
    order.value = prompt.value?.kind === 'callVote' ? [...prompt.value.voters] : []
  },
  { immediate: true },
)

const calling = computed(() => prompt.value?.kind === 'callVote')
const voters = computed(() =>
  calling.value ? order.value : (meeting.order ?? seatsIn(board.view.pieces, 'committee')),
)
const words = computed(() => {
  const stage = board.view.stage === 'propose' && meeting.floated ? 'floated' : board.view.stage
  const topic = calling.value ? 'call' : prompt.value ? 'ballot' : `meeting.${stage}`
  return { title: say(`${topic}.title`), help: say(`${topic}.help`) }
})

/** The vote as it stands, with the viewer's own ballot if they are drafting one. */
const state = computed(() => {
  const votes = ballot.value ? [...meeting.votes, ballot.value] : meeting.votes
  return swing({ ...board.view, meeting: { ...meeting, votes } })
})
const outlook = computed(() => {
  const { passing, toSwing, toCome } = state.value
  const verdict = passing ? 'passing' : 'failing'
  if (toCome.length === 0) return say(`vote.final.${verdict}`)
  const sum = toCome.reduce((total, { weight }) => total + weight, 0)
  return `${say(`vote.${verdict}`, { count: toSwing })} ${say('vote.toCome', { count: sum })}`
})

function shift(seat: Seat): void {
  const place = Math.max(1, order.value.indexOf(seat))
  order.value.splice(place - 1, 2, ...order.value.slice(place - 1, place + 1).reverse())
}
</script>

<template>
  <PromptPanel v-bind="words">
    <SplitOnTable :meeting />
    <BallotForm v-if="prompt?.kind === 'vote'" :key="prompt.id" :prompt @draft="ballot = $event">
      <TallyBar :tally="state.tally" />
      <p v-announce.changes class="note outlook" data-testid="outlook">{{ outlook }}</p>
    </BallotForm>
    <div v-else-if="meeting.order" class="balance">
      <VoteScale :tally="state.tally" />
      <p class="note" data-testid="outlook">{{ outlook }}</p>
    </div>
    <h3 v-if="calling" class="eyebrow">{{ say('call.order') }}</h3>
    <VoterRoll v-if="calling || !board.asHand" :voters :sortable="calling" @shift="shift" />
    <ConfirmBar
      v-if="calling"
      :label="say('call.confirm')"
      :move="{ type: 'callVote', order: [...order] }"
    />
  </PromptPanel>
</template>

<style scoped>
.balance {
  --scale: clamp(9rem, 26cqh, 13rem);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
}

.balance p {
  flex: 1 1 6rem;
}

.outlook {
  font-size: var(--small);
  line-height: 1.15;
}
</style>
