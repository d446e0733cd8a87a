<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { stableComputed } from '#renderer/table/stable'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import SeatBadge from '#renderer/ui/SeatBadge.vue'
import { seatColour } from '#renderer/ui/seats'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useSay, useTable } from '../table'
import { money } from '../words'
import { figuresOf } from './figures'

/** An Official's card bears the same pillars. */
const CARD_ICONS = { rackets: 'cards', officials: 'treasury' } as const

const { seat } = defineProps<{ seat: Seat }>()
const emit = defineEmits<{ click: [] }>()
const { board } = useTable()
const say = useSay()

const figures = stableComputed(() => figuresOf(board.view, seat))
const awaited = computed(() => board.view.awaited.includes(seat))
const own = computed(() => seat === board.view.seat)
</script>

<template>
  <button
    type="button"
    class="seat-plate"
    :class="{ awaited, own }"
    :style="{ '--livery': seatColour(seat) }"
    aria-haspopup="dialog"
    :data-plate="seat"
    :data-anchor="`seat${seat}`"
    :data-coach="own ? 'own-seat' : undefined"
    @click="emit('click')"
  >
    <span class="plate">
      <SeatBadge :player="at(board.players, seat)" :seat :awaited :you="own" />
      <span class="sums">
        <span v-for="sum in ['cash', 'laundered'] as const" :key="sum" :class="sum">
          <GameIcon :name="sum" />
          <span class="sr-only">{{ say(`seat.${sum}`) }}</span>
          <MoneyCount :amount="figures[sum]" :format="money" :data-testid="sum" />
        </span>
      </span>
      <span class="counts">
        <span v-for="(icon, kind) in CARD_ICONS" :key="kind" class="cards">
          <GameIcon :name="icon" />
          <span class="sr-only">{{ say(`seat.${kind}`) }}</span>
          {{ figures[kind] }}
        </span>
        <span
          v-for="record in ['kept', 'broken'] as const"
          :key="record"
          :class="figures[record] > 0 ? record : 'sr-only'"
          :data-testid="record"
        >
          <GameIcon :name="record" />
          <span class="sr-only">{{ say(`seat.${record}`) }}</span>
          {{ figures[record] }}
        </span>
      </span>
      <span class="offices">
        <span
          v-for="kind in figures.hirelings"
          :key="kind"
          role="img"
          :aria-label="say(`piece.${kind}`)"
        >
          <PieceFigure :kind />
        </span>
        <span v-if="figures.sheltered" role="img" :aria-label="say('seat.sheltered')">
          <GameIcon name="shelter" />
        </span>
        <span v-if="figures.chairs" role="img" :aria-label="say('seat.chairs')">
          <GameIcon name="gavel" />
        </span>
      </span>
    </span>
  </button>
</template>

<style scoped>
.seat-plate {
  min-height: var(--tap);
  border: 1px solid var(--line);
  border-bottom: 3px solid var(--livery);
  border-radius: var(--radius) var(--radius) 2px 2px;
  background: var(--felt-900);
  container-type: inline-size;
  outline-offset: -2px;
}

.own {
  background: var(--felt-700);
}

.seat-plate.awaited {
  border-color: var(--brass-200) var(--brass-200) var(--livery);
}

.plate {
  --portrait: 22px;
  position: relative;
  display: grid;
  grid-template: 'name name' 'face sums' 'counts counts' / auto minmax(0, 1fr);
  align-items: center;
  padding: 1px 1px 0 2px;
  font-size: 0.6875rem;
  line-height: 1.12;
  white-space: nowrap;
}

/* The badge's portrait and name each take their own place on the plate. */
.plate > .seat-badge {
  --pip: max(10px, var(--portrait) * 0.32);
  display: contents;
  line-height: inherit;
}

.plate :deep(.likeness) {
  grid-area: face;
  margin-inline: 1px 0;
}

.plate :deep(.words) {
  position: relative;
  z-index: 1;
  grid-area: name;
  text-shadow: 0 0 2px var(--felt-950);
}

.plate :deep(.you) {
  display: none;
}

.sums {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: sums;
  align-items: end;
  font-weight: 600;
}

.sums > *,
.counts > * {
  display: flex;
  align-items: center;
  gap: 0.2em;
}

.sums > * {
  padding-inline: 0.1em;
}

.sums svg,
.counts > .cards {
  display: none;
}

/* Three figures may run over the portrait. */
.cash {
  text-shadow: -1px 0 2px var(--felt-950);
}

/* The score is a gold bar. */
.laundered {
  --good: var(--ink-good);
  border-radius: 2px;
  background: var(--brass-300);
  color: var(--ink);
}

.counts {
  display: flex;
  grid-area: counts;
  min-height: 1.15em;
  gap: 0.4em;
  color: var(--text-soft);
}

.counts svg {
  font-size: 0.8em;
}

.kept {
  color: var(--good);
}

.broken {
  color: var(--bad);
}

.offices {
  position: absolute;
  right: 0;
  bottom: -3px;
  display: flex;
}

.offices > * {
  --piece: 0.95em;
  display: grid;
  place-content: center;
  width: 1.3em;
  height: 1.3em;
  margin-left: -0.35em;
  overflow: hidden;
  border: 1px solid var(--felt-950);
  border-radius: 50%;
  background: var(--cream);
  color: var(--ink);
}

@container (min-width: 5.2rem) {
  .plate {
    --portrait: 28px;
    padding-inline: 5px;
    font-size: var(--text-xs);
  }

  .sums svg {
    display: block;
  }

  .sums > * {
    padding-inline: 0.25em;
  }
}

@container (min-width: 7.2rem) {
  .plate :deep(.you) {
    display: flex;
  }

  .offices > * {
    margin-left: 0;
  }
}

@container (min-width: 11rem) {
  .plate {
    --portrait: 3rem;
    grid-template-areas: 'face name' 'face sums' 'face counts';
    gap: 0.15rem 0.4rem;
    padding: 0.25rem 0.3rem 0.25rem 0.4rem;
    font-size: var(--text-sm);
  }

  .counts > .cards {
    display: flex;
  }

  .sums {
    flex-direction: row;
    gap: 0.2em;
    font-size: clamp(0.8rem, 7cqw, var(--text-lg));
  }

  .sums > .cash {
    padding-left: 0;
  }

  .counts {
    font-size: var(--text-xs);
  }

  .offices {
    inset: auto 2px 0 auto;
    font-size: clamp(0.9rem, 7.5cqw, 1.3rem);
  }
}
</style>
