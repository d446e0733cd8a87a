<script setup lang="ts">
import type { Seat } from '#engine/core/game'
import type { Place } from '#engine/games/family/board'
import type { WhyClosed } from '#engine/games/family/planning/closed-steps'
import SeatShape from '#renderer/ui/SeatShape.vue'
import { vExplain } from '#renderer/ui/tip'
import UiIcon from '#renderer/ui/UiIcon.vue'
import CardFace from '../art/CardFace.vue'
import type { Figure } from '../art/figures'
import PieceFigure from '../art/PieceFigure.vue'
import PickTile from '../panel/PickTile.vue'
import { useSay } from '../context'
import { money, named, placeName } from '../words'

export interface ForHire {
  kind: Figure | 'official'
  /** Its present employer, and where it stands. */
  owner: Seat | null
  place: Place | null
  planned: boolean
  /** With no price it cannot be had, and `why` says why not. */
  price: number | undefined
  why: WhyClosed | undefined
}

defineProps<ForHire>()
const say = useSay()
</script>

<template>
  <PickTile
    v-explain="say(`does.${kind}`)"
    :class="{ closed: price === undefined }"
    :pressed="planned"
    :data-hire="kind"
    :data-open="price !== undefined"
  >
    <span class="emblem">
      <CardFace v-if="kind === 'official'" card="official10" />
      <PieceFigure v-else :kind :owner />
      <b v-if="price !== undefined">{{ money(price) }}</b>
      <UiIcon v-else :name="why === 'yours' ? 'check' : 'lock'" :label="say(`plan.why.${why}`)" />
    </span>
    <span class="name">{{ say(`hire.name.${kind}`) }}</span>
    <span v-if="owner !== null" class="employer">
      <SeatShape :seat="owner" />
      <span class="sr-only">{{ say('hire.employer', { who: named(owner) }) }}</span>
    </span>
    <span v-if="place" class="name where">{{ say(placeName(place)) }}</span>
  </PickTile>
</template>

<style scoped>
.pick-tile {
  gap: 0;
  padding: 3px 0;
}

.emblem {
  --piece: 1.2rem;
  --card: 1.05rem;
  display: flex;
  align-items: center;
  gap: 4px;
  height: 1.6rem;
  color: var(--accent);
}

.name {
  font-size: 0.6875rem;
  line-height: 1.1;
}

.where {
  color: var(--text-soft);
}

.employer {
  position: absolute;
  top: 2px;
  left: 3px;
}

.closed {
  border-color: var(--line);
  border-style: dashed;
  background: none;
  color: var(--text-soft);
}

.closed .emblem {
  opacity: 0.55;
}

/* An upright phone has folded the map away for these. */
@container board (max-aspect-ratio: 1.1) and (min-height: 30rem) {
  .emblem {
    --piece: 1.7rem;
    --card: 1.5rem;
    height: 2.3rem;
    font-size: var(--text-sm);
  }

  .name {
    font-size: var(--text-xs);
  }
}
</style>
