<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { seatsIn } from '#engine/games/family/board'
import type { View } from '#engine/games/family/schemas'
import { tallyOf } from '#engine/games/family/vote'
import StageFace from '#renderer/stage/StageFace.vue'
import StageStamp from '#renderer/stage/StageStamp.vue'
import type { Appearance } from '#renderer/table/contract'
import CardFace from '../art/CardFace.vue'
import VoteScale from '../committee/VoteScale.vue'
import { useSay } from '../context'
import { money } from '../words'
import type { MeetingOnStage } from './meeting'

const { meeting, view } = defineProps<{
  meeting: MeetingOnStage
  view: View
  players: readonly Appearance[]
}>()
const say = useSay()

const withheld = computed(
  () => meeting.size - (meeting.split?.shares.flatMap(({ cards }) => cards).length ?? 0),
)
const title = computed(() => {
  if (!meeting.split) return say('meeting.propose.title')
  return say(meeting.floated ? 'stage.floated' : 'stage.proposed')
})
/** Whose vote the scale waits for. */
const voting = computed(() => meeting.order?.[meeting.votes.length])

function ballot(seat: Seat): { text: string; side?: string } {
  const vote = meeting.votes.find((it) => it.seat === seat)
  if (vote) {
    const text = say(`stage.cast.${vote.side}`, { votes: vote.weight?.total ?? 0 })
    return { text, side: vote.side }
  }
  if (!seatsIn(view.pieces, 'committee').includes(seat)) return { text: say('vote.absent') }
  return { text: say('stage.cash', { sum: money(at(view.cash, seat)) }) }
}
</script>

<template>
  <div class="stage-committee deco-frame" data-testid="stage-committee">
    <section class="split">
      <h2>{{ title }}</h2>
      <div class="shares" :class="{ floated: meeting.floated }">
        <div v-for="{ seat, cards } in meeting.split?.shares" :key="seat" class="share">
          <div class="cards"><CardFace v-for="card in cards" :key="card" :card /></div>
          <StageFace :player="at(players, seat)" :seat />
        </div>
        <div v-if="withheld > 0" class="share">
          <div class="cards"><CardFace v-for="card in withheld" :key="card" :card="null" /></div>
          <p v-if="meeting.split">{{ say('vote.keptByChair') }}</p>
          <StageFace v-else :player="at(players, meeting.chairman)" :seat="meeting.chairman" />
        </div>
      </div>
    </section>
    <VoteScale v-if="meeting.order" :tally="tallyOf(meeting.votes)" />
    <StageStamp v-if="meeting.passed !== null" class="stamp" :bad="!meeting.passed">
      {{ say(meeting.passed ? 'scene.passed' : 'scene.failed') }}
    </StageStamp>
    <div class="voters">
      <StageFace
        v-for="(player, seat) in players"
        :key="seat"
        :player
        :seat
        :part="seat === meeting.chairman ? say('stage.chairman') : undefined"
        :awaited="meeting.order ? seat === voting : seat === meeting.chairman"
      >
        <b class="ballot" :class="ballot(seat).side">{{ ballot(seat).text }}</b>
      </StageFace>
    </div>
  </div>
</template>

<style scoped>
.stage-committee {
  --card: 5.8rem;
  --scale: 29rem;
  display: flex;
  flex-wrap: wrap;
  align-content: space-between;
  align-items: center;
  justify-content: space-evenly;
  height: 100%;
  padding: 0.9rem 1rem 0;
  overflow: hidden;
  border: 2px solid var(--brass-600);
  border-radius: var(--radius-lg);
  background:
    repeating-conic-gradient(at 50% 105%, rgb(255 255 255 / 0.025) 0 4deg, transparent 0 8deg),
    radial-gradient(ellipse at 50% 30%, #3d1715, #140908 80%);
}
h2 {
  margin-bottom: 0.7rem;
  font-size: 1.6rem;
  text-align: center;
}
.shares,
.cards {
  display: flex;
  justify-content: center;
}
.shares {
  gap: 0.7rem;
}
.share {
  --portrait: 3rem;
  display: grid;
  align-content: start;
  gap: 0.6rem;
  min-width: 8.5rem;
  padding: 0.7rem;
  border: 2px solid var(--brass-800);
  border-radius: var(--radius-lg);
  background: rgb(0 0 0 / 0.35);
  text-align: center;
}
.floated .share {
  border: 2px dashed var(--brass-400);
}
.share .stage-face {
  width: 0;
  min-width: 100%;
}
.cards {
  gap: 0.3rem;
}
.stamp {
  position: absolute;
  top: 12.2rem;
  left: 26%;
  translate: -50%;
  --stamp: 3.3rem;
}
.voters {
  --portrait: 7.4rem;
  display: flex;
  align-items: end;
  justify-content: space-evenly;
  width: calc(100% + 2rem);
  margin-inline: -1rem;
  padding-bottom: 0.7rem;
  background: linear-gradient(transparent 52%, var(--brass-600) 0 52.8%, #2b1a12 0, #170d09);
}
.voters > * {
  width: 12.4rem;
}
.ballot {
  padding: 0.05em 0.6em;
  border-radius: 1em;
  color: var(--text-soft);
  font-size: 1.2rem;
  white-space: nowrap;
}
.ballot.for,
.ballot.against,
.ballot.abstain {
  background: var(--cream-dark);
  color: var(--ink);
}
.ballot.for {
  background: var(--good);
}
.ballot.against {
  background: var(--bad);
}
</style>
