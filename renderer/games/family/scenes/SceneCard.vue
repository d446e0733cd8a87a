<script setup lang="ts">
import { computed } from 'vue'
import type { Agreement } from '#engine/games/family/schemas'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import RacketBanner from '../art/RacketBanner.vue'
import VoteScale from '../committee/VoteScale.vue'
import IncomeLedger from '../income/IncomeLedger.vue'
import { useSay, useBoard } from '../context'
import { isTruce } from '../narration/describe'
import { bannerMeaning, money, placeName } from '../words'
import { rivalTurnInScene } from './rival-turn'
import SceneFace from './SceneFace.vue'
import TurnSummary from './TurnSummary.vue'

const { board } = useBoard()
const say = useSay()

const event = computed(() => board.scene?.event)

const turn = computed(() => rivalTurnInScene(board))
/** A television shows each vote. Elsewhere the panel does, until it moves on with the last voter. */
const tally = computed(() => {
  if (board.view.stage === 'vote') return null
  return event.value && 'tally' in event.value ? event.value.tally : null
})

function stampOf(deal: Agreement): string {
  if (!deal.inReturn) return 'scene.deal'
  return isTruce(deal) ? 'scene.truce' : 'scene.exchange'
}
</script>

<!-- The caption and the log say the same in words. -->
<template>
  <div class="scene" aria-hidden="true" data-testid="scene">
    <TurnSummary v-if="turn" :key="turn.start" class="card low summary" :turn />
    <div v-else-if="event?.type === 'judged'" :key="`promise${board.scene?.id}`" class="card low">
      <SceneFace :seat="event.deal.promiser" />
      <b class="stamp" :class="{ bad: !event.kept }">{{
        say(event.kept ? 'scene.kept' : 'scene.broken')
      }}</b>
      <SceneFace :seat="event.deal.payer" />
    </div>
    <div v-else-if="tally" class="card upright">
      <VoteScale :tally />
      <SceneFace v-if="event?.type === 'voted'" :seat="event.vote.seat" class="voter">
        {{ say(`vote.cast.${event.vote.side}`) }} {{ event.vote.weight?.total }}
      </SceneFace>
      <b v-else-if="event?.type === 'splitPassed'" class="stamp">{{ say('scene.passed') }}</b>
      <b v-else-if="event?.type === 'splitFailed'" class="stamp bad">{{ say('scene.failed') }}</b>
    </div>
    <div v-else-if="event?.type === 'roundBegan'" class="card">
      <RacketBanner v-if="event.banner" :suit="event.banner" />
      <div>
        <p class="title">{{ say('scene.round', { round: event.round }) }}</p>
        <p>{{ say(bannerMeaning(event.banner)) }}</p>
      </div>
    </div>
    <div v-else-if="event?.type === 'lastRoundCalled'" class="card">
      <p class="title">{{ say('lastRound.scene', { round: event.rounds }) }}</p>
    </div>
    <div v-else-if="event?.type === 'income'" class="card upright whole">
      <p class="title">{{ say('phase.income') }}</p>
      <IncomeLedger :income="event" />
    </div>
    <div v-else-if="event?.type === 'audited'" class="card">
      <PieceFigure kind="auditor" />
      <b class="stamp bad">{{ say('scene.audited') }}</b>
      <SceneFace :seat="event.victim">
        <MoneyCount :amount="0" :from="event.sum" :format="money" />
      </SceneFace>
    </div>
    <div v-else-if="event?.type === 'liquidated'" :key="`hit${board.scene?.id}`" class="card low">
      <PieceFigure kind="liquidator" />
      <b class="stamp bad">{{ say('scene.liquidated') }}</b>
      <SceneFace :seat="event.victim" />
    </div>
    <div v-else-if="event?.type === 'attacked'" :key="`war${board.scene?.id}`" class="card low">
      <SceneFace :seat="event.seat">{{ event.strength }}</SceneFace>
      <p class="clash"><GameIcon name="war" />{{ say(placeName(event.area)) }}</p>
      <SceneFace :seat="event.rival">{{ event.rivalStrength }}</SceneFace>
    </div>
    <div v-else-if="event?.type === 'agreed'" :key="`deal${board.scene?.id}`" class="card low">
      <SceneFace :seat="event.deal.payer" />
      <b class="stamp">{{ say(stampOf(event.deal), { sum: money(event.deal.sum) }) }}</b>
      <SceneFace :seat="event.deal.promiser" />
    </div>
  </div>
</template>

<style scoped>
.scene {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  overflow: hidden;
  container-type: size;
  pointer-events: none;
}

.card {
  --piece: 3.2em;
  --banner: 4em;
  --scale: 17em;
  display: flex;
  align-items: center;
  gap: 1em;
  max-width: 92%;
  padding: 0.8em 1.2em;
  border: 0.3em double var(--brass-400);
  background: var(--felt-950);
  box-shadow: var(--shadow-lg);
  font-size: calc(7px + 1.65cqmin);
  animation: rise var(--steady) var(--ease);
}

.low {
  align-self: end;
  margin-bottom: 3%;
}

.summary {
  gap: 0.7em;
  padding: 0.4em 0.7em;
  font-size: max(13px, 7px + 1.35cqmin);
}

.upright {
  flex-direction: column;
  gap: 0.4em;
}

.whole {
  width: 36em;
  max-height: 96%;
  padding: 0.4em 0.8em;
  overflow: hidden;
  font-size: max(13px, 7px + 1.35cqmin);
}

.income-ledger {
  align-self: stretch;
}

.title {
  color: var(--accent);
  font: 1.6em / 1.1 var(--font-title);
}

.voter {
  flex-direction: row;
  gap: 0.6em;
}

.stamp {
  padding: 0.1em 0.4em;
  border: 0.12em solid;
  color: var(--good);
  font: 1.25em / 1.2 var(--font-title);
  text-align: center;
  rotate: -5deg;
  animation: stamp var(--steady) ease-in;
}

.bad,
.clash {
  color: var(--bad);
}

.clash {
  display: grid;
  justify-items: center;
  font-weight: 600;
}

.clash svg {
  font-size: 3.2em;
  animation: stamp var(--steady) ease-in;
}

@keyframes rise {
  from {
    opacity: 0;
    transform: translateY(1em);
  }
}

@keyframes stamp {
  from {
    opacity: 0;
    transform: scale(2.5);
  }
}

/* On a phone the foot of the map is what stays in view, and the ledger below has every sum. */
@container (max-height: 460px) or (max-width: 460px) {
  .card {
    align-self: end;
    margin-bottom: 2%;
  }

  .card :deep(.takings.rival) {
    display: none;
  }
}
</style>
