<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '#engine/core/game'
import type { Card } from '#engine/games/prohis/cards'
import type { Holdings } from '#engine/games/prohis/schemas'
import type { Player } from '#engine/protocol/host-messages'
import { useFeeling } from '#renderer/ui/feeling'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import SeatBadge from '#renderer/ui/SeatBadge.vue'
import UiExplain from '#renderer/ui/UiExplain.vue'
import CardBack from '../art/CardBack.vue'
import CargoCrate from '../art/CargoCrate.vue'
import CardRow from '../cards/CardRow.vue'
import { SHELVES, type Shelf } from '../draft'
import MiniCards from '../cards/MiniCards.vue'
import { drawnList, money, useSay } from '../words'
import { displayName } from '#renderer/locales/names'

const { seat, sizes, fortune, drawn, onTurn } = defineProps<{
  seat: Seat
  player: Player
  sizes: Record<Shelf, number>
  /** Null unless the viewer knows all of this seat's cards. */
  fortune: number | null
  /** Its cards, once the game is over. */
  shown: Holdings | undefined
  drawn: readonly (Card | null)[]
  own: boolean
  awaited: boolean
  onTurn: boolean
}>()
const say = useSay()
const feeling = useFeeling(() => seat)

const explanation = computed(() =>
  [
    feeling.value?.words,
    onTurn && say('explain.onTurn'),
    fortune !== null && say('explain.fortune', { total: money(fortune) }),
    say('explain.seat', sizes),
    drawn.length > 0 && say('explain.drew', { items: drawnList(drawn) }),
  ]
    .filter(Boolean)
    .join(' '),
)
</script>

<template>
  <UiExplain
    class="plate"
    :class="{ 'on-turn': onTurn, own }"
    :title="displayName(player.name)"
    :text="explanation"
    :data-spot="`seat-${seat}`"
  >
    <SeatBadge :player :seat :awaited :you="own">
      <MoneyCount v-if="fortune !== null" class="fortune" :amount="fortune" :format="money" />
      <span v-else class="sizes" aria-hidden="true">
        <span
          ><CardBack /><b>{{ sizes.hand }}</b
          ><small>{{ say('inHand') }}</small></span
        >
        <span
          ><CargoCrate /><b>{{ sizes.warehouse }}</b
          ><small>{{ say('inWarehouse') }}</small></span
        >
      </span>
    </SeatBadge>
    <span v-if="shown" class="shown">
      <span v-for="shelf in SHELVES" :key="shelf">
        {{ say(shelf) }}
        <MiniCards :pile="shown[shelf]" />
      </span>
    </span>
    <span v-else class="drawn" aria-hidden="true">
      <span v-if="drawn.length > 0" class="drew">{{ say('drew') }}</span>
      <CardRow :cards="drawn" />
    </span>
  </UiExplain>
</template>

<style scoped>
.plate {
  flex-wrap: wrap;
  justify-content: var(--plate-align, center);
  align-content: start;
  gap: 0.15em;
  min-width: 0;
  padding: var(--plate-padding, 3px 1px 1px);
  border: 1px solid rgb(217 176 90 / 0.14);
  background: var(--well);
  container: plate / inline-size;
}
/* Whose turn it is has a pointer too, and not only a colour. */
.on-turn {
  border-color: var(--brass-400);
  background: linear-gradient(rgb(217 176 90 / 0.22), transparent) var(--well);
}
.on-turn::after {
  content: '';
  position: absolute;
  z-index: 1;
  inset: var(--pointer-at, 100% auto auto calc(50% - 0.5em));
  width: 1em;
  height: 0.5em;
  background: var(--brass-400);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
  rotate: var(--pointer-turn, none);
}
.seat-badge {
  flex-direction: var(--plate-flow, column);
  gap: var(--plate-gap, 1px);
  text-align: var(--plate-align, center);
}
.seat-badge :deep(.name) {
  justify-content: var(--plate-align, center);
}
.seat-badge :deep(.you) {
  display: var(--plate-asides, none);
}
@container plate (min-width: 8em) {
  .seat-badge :deep(.you) {
    display: inline;
  }
}
.sizes {
  display: inline-flex;
  gap: 0.35em;
  color: var(--text);
  font-size: 1.1em;
  font-weight: 600;
}
.sizes span {
  display: flex;
  align-items: center;
  gap: 0.15em;
}
.sizes svg {
  width: 0.75em;
}
.sizes small {
  display: none;
}
/* Only the smallest phones have no room for the words. */
@container board (min-height: 33rem) {
  .sizes {
    flex-direction: column;
    gap: 0;
    font-size: 1em;
    line-height: 1.1;
  }
  .sizes span {
    gap: 0.25em;
  }
  .sizes svg {
    display: var(--plate-asides, none);
  }
  .sizes small {
    display: inline;
    color: var(--text-soft);
    font-size: max(var(--text-xs), 0.85em);
    font-weight: 400;
    white-space: nowrap;
  }
}
.fortune {
  color: var(--accent);
  font-size: 1.2em;
  font-weight: 600;
  line-height: 1.1;
}
.drawn {
  --small-card: 1.25em;
  display: var(--drawn, none);
  flex: 1 0 100%;
  align-items: center;
  justify-content: var(--plate-align, center);
  gap: 0 0.4em;
  min-width: 0;
}
/* A wide plate has the cards beside the name. */
@container plate (min-width: 13em) {
  .seat-badge {
    flex: 1 1 0;
  }
  .drawn {
    flex: 0 1 auto;
    flex-direction: column;
    align-items: end;
    max-width: 42%;
  }
  .card-row {
    max-width: 100%;
  }
}
.drew {
  display: var(--plate-asides, none);
  color: var(--text-soft);
  font-size: max(var(--text-xs), 0.7em);
}
.shown {
  --card: clamp(24px, 20cqw - 4px, 40px);
  display: grid;
  flex: 1 0 100%;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--card) * 5 + 16px), 1fr));
  gap: 4px;
  padding-bottom: 3px;
  color: var(--text-soft);
  font-size: var(--text-xs);
  text-align: start;
}
.shown > * {
  min-height: calc(1.35em + var(--card) * 1.4);
}
@container plate (min-width: 26em) {
  .shown {
    --card: clamp(22px, 7.6cqw - 5px, 6.4cqh);
    flex: 0 0 76%;
  }
}
</style>
