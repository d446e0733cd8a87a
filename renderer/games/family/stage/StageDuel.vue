<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { Event } from '#engine/games/family/schemas'
import StageFace from '#renderer/stage/StageFace.vue'
import StageStamp from '#renderer/stage/StageStamp.vue'
import type { Appearance } from '#renderer/table/contract'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useSay } from '../context'
import { money, placeName } from '../words'

interface Duel {
  from: Seat
  to: Seat
  stamp: string
  detail?: string
  friendly?: boolean
}

const { event } = defineProps<{
  event: Event | undefined
  players: readonly Appearance[]
  revealed: boolean
}>()
const say = useSay()

const duel = computed((): Duel | null => {
  switch (event?.type) {
    case 'attacked': {
      const { strength, rivalStrength, area } = event
      const detail = say('stage.odds', { strength, rivalStrength, place: placeName(area) })
      return { from: event.seat, to: event.rival, stamp: say('stage.attack'), detail }
    }
    case 'liquidated':
      return { from: event.seat, to: event.victim, stamp: say('scene.liquidated') }
    case 'audited': {
      const detail = `−${money(event.sum)}`
      return { from: event.seat, to: event.victim, stamp: say('scene.audited'), detail }
    }
    case 'judged':
      if (event.kept) return null
      return { from: event.deal.promiser, to: event.deal.payer, stamp: say('scene.broken') }
    case 'agreed': {
      const { payer, promiser, sum } = event.deal
      const detail = sum > 0 ? money(sum) : undefined
      return { from: payer, to: promiser, stamp: say('stage.deal'), detail, friendly: true }
    }
    default:
      return null
  }
})
</script>

<!-- What one player does to another. The victim stays in the dark until the reveal. -->
<template>
  <div v-if="duel" class="stage-duel" :class="{ revealed, friendly: duel.friendly }">
    <StageFace :player="at(players, duel.from)" :seat="duel.from" />
    <div class="between">
      <PieceFigure v-if="event?.type === 'audited'" kind="auditor" />
      <PieceFigure v-else-if="event?.type === 'liquidated'" kind="liquidator" />
      <GameIcon v-else :name="event?.type === 'attacked' ? 'war' : 'deal'" />
      <template v-if="revealed">
        <StageStamp :bad="!duel.friendly">{{ duel.stamp }}</StageStamp>
        <p>{{ duel.detail }}</p>
      </template>
    </div>
    <StageFace v-if="revealed" class="victim" :player="at(players, duel.to)" :seat="duel.to" />
    <b v-else class="unknown" aria-hidden="true">?</b>
  </div>
</template>

<style scoped>
.stage-duel {
  --portrait: 15rem;
  --piece: 9rem;
  position: absolute;
  inset: 0;
  z-index: var(--z-scene);
  display: grid;
  grid-template-columns: 18rem minmax(0, 1fr) 18rem;
  place-items: center;
  padding: 0 1rem;
  border-radius: var(--radius-lg);
  background: #070608;
  transition: box-shadow var(--quick);
}
.revealed {
  box-shadow: inset 0 0 9rem 1rem var(--oxblood);
}
.friendly {
  box-shadow: inset 0 0 9rem 1rem var(--felt-600);
}
.stage-face {
  width: 100%;
}
.between {
  display: grid;
  grid-template-rows: 10rem 6.5rem 4rem;
  place-items: center;
  color: var(--accent);
  font-size: 2rem;
  font-weight: 600;
  line-height: 1.1;
  text-align: center;
}
.between > svg {
  width: 9rem;
  height: 9rem;
}
.unknown {
  display: grid;
  place-items: center;
  width: var(--portrait);
  height: var(--portrait);
  margin-bottom: 3.2rem;
  border: 0.2rem dashed var(--brass-600);
  border-radius: 50%;
  color: var(--accent);
  font: 400 8rem / 1 var(--font-title);
}
:not(.friendly) > .victim {
  animation: struck 90ms 4 alternate;
}
@keyframes struck {
  to {
    translate: 0.7rem 0.2rem;
  }
}
</style>
