<script setup lang="ts">
import { computed } from 'vue'
import { at } from '../../../../engine/core/at'
import type { Seat } from '../../../../engine/core/game'
import MoneyCount from '../../../ui/MoneyCount.vue'
import SeatBadge from '../../../ui/SeatBadge.vue'
import { seatColour } from '../../../ui/seats'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useSay, useTable } from '../table'
import { money } from '../words'
import { figuresOf } from './figures'

const { seat } = defineProps<{ seat: Seat }>()
const { board } = useTable()
const say = useSay()

const figures = computed(() => figuresOf(board.view, seat))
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
        <span class="cards">
          <GameIcon name="cards" />
          <span class="sr-only">{{ say('seat.cards') }}</span>
          {{ `${figures.rackets}+${figures.officials}` }}
        </span>
        <span
          v-for="record in ['kept', 'broken'] as const"
          :key="record"
          :class="figures[record] > 0 && record"
          :data-testid="record"
        >
          <GameIcon :name="record" />
          <span class="sr-only">{{ say(`seat.${record}`) }}</span>
          {{ figures[record] }}
        </span>
      </span>
      <span class="offices">
        <span v-if="figures.chairs" class="office" role="img" :aria-label="say('seat.chairs')">
          <GameIcon name="gavel" />
        </span>
        <span
          v-if="figures.sheltered"
          class="office"
          role="img"
          :aria-label="say('seat.sheltered')"
        >
          <GameIcon name="shelter" />
        </span>
        <span
          v-for="kind in figures.hirelings"
          :key="kind"
          role="img"
          :aria-label="say(`piece.${kind}`)"
        >
          <PieceFigure :kind />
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

.seat-plate:hover {
  background: var(--felt-600);
}

.plate {
  --portrait: 24px;
  --piece: 13px;
  position: relative;
  display: grid;
  grid-template: 'badge badge' auto 'sums counts' auto / minmax(0, 1fr) auto;
  padding: 2px 2px 1px 3px;
  font-size: 0.6875rem;
  line-height: 1.15;
  white-space: nowrap;
}

.seat-badge {
  grid-area: badge;
  gap: 3px;
  margin: 0 0 2px;
}

.plate :deep(.you),
.cards {
  display: var(--extras, none) !important;
}

.sums,
.counts {
  display: grid;
  justify-items: start;
}

.sums > *,
.counts > * {
  display: flex;
  align-items: center;
  gap: 0.15em;
}

.sums {
  grid-area: sums;
  font-weight: 600;
}

.laundered {
  color: var(--accent);
}

.counts {
  grid-area: counts;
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
  top: -4px;
  right: -1px;
  display: flex;
  align-items: start;
  gap: 1px;
}

.office {
  display: grid;
  place-items: center;
  width: calc(var(--piece) + 1px);
  aspect-ratio: 1;
  border-radius: 50%;
  background: var(--brass-300);
  color: var(--ink);
  font-size: calc(var(--piece) * 0.8);
}

@container (min-width: 6.5rem) {
  .plate {
    padding-inline: 6px;
    font-size: var(--text-xs);
  }

  .seat-badge {
    gap: 6px;
  }
}

@container (min-width: 11rem) {
  .plate {
    --portrait: 3.1rem;
    --piece: 1.15rem;
    --extras: flex;
    grid-template: 'badge badge' auto 'face sums' auto 'face counts' auto / 3.7rem minmax(0, 1fr);
    padding: 0.3rem 0.4rem;
    font-size: var(--text-sm);
  }

  .seat-badge {
    margin: 0;
    padding-left: 3.7rem;
  }

  .seat-badge :deep(.likeness) {
    position: absolute;
    top: calc(50% - var(--portrait) / 2 - 2px);
    left: 0.35rem;
  }

  .sums,
  .counts {
    display: flex;
    gap: 0.55em;
  }

  .sums {
    font-size: clamp(var(--text-sm), 7.6cqw, var(--text-lg));
  }

  .counts {
    font-size: var(--text-xs);
  }

  .offices {
    inset: auto 3px 2px auto;
    align-items: end;
  }
}
</style>
