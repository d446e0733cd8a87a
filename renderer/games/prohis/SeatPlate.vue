<script setup lang="ts">
import { computed } from 'vue'
import { at } from '../../../engine/core/at'
import type { Seat } from '../../../engine/core/game'
import type { View } from '../../../engine/games/prohis/schemas'
import { score } from '../../../engine/games/prohis/score'
import type { Player } from '../../../engine/protocol/host-messages'
import SeatBadge from '../../ui/SeatBadge.vue'
import UiExplain from '../../ui/UiExplain.vue'
import CardBack from './art/CardBack.vue'
import CargoCrate from './art/CargoCrate.vue'
import { SHELVES } from './draft'
import MiniCards from './MiniCards.vue'
import { money, useSay } from './words'

const { view, seat } = defineProps<{ view: View; seat: Seat; player: Player }>()
const say = useSay()

const sizes = computed(() => ({
  hand: at(view.handSizes, seat),
  warehouse: at(view.warehouseSizes, seat),
}))
const shown = computed(() => view.shown?.[seat])
const onTurn = computed(() => view.turn === seat && !view.result)
</script>

<template>
  <UiExplain
    class="plate"
    :class="{ 'on-turn': onTurn }"
    :title="player.name"
    :text="say(onTurn ? 'explain.seatOnTurn' : 'explain.seat', sizes)"
    :data-spot="`seat-${seat}`"
  >
    <SeatBadge :player :seat :awaited="view.awaited.includes(seat)">
      <b v-if="shown" class="fortune">{{ money(score(shown)) }}</b>
      <span v-else class="sizes" aria-hidden="true">
        <span><CardBack />{{ sizes.hand }}</span>
        <span><CargoCrate />{{ sizes.warehouse }}</span>
      </span>
    </SeatBadge>
    <span v-if="shown" class="shown">
      <span v-for="shelf in SHELVES" :key="shelf">
        {{ say(shelf) }}
        <MiniCards :pile="shown[shelf]" />
      </span>
    </span>
  </UiExplain>
</template>

<style scoped>
.plate {
  flex-wrap: wrap;
  justify-content: var(--plate-align, center);
  align-content: start;
  padding: var(--plate-padding, 3px 0 1px);
  border: 1px solid transparent;
  background: var(--well);
}
.on-turn {
  border-color: var(--brass-400);
  background: linear-gradient(rgb(217 176 90 / 0.2), transparent) var(--well);
}
.seat-badge {
  flex-direction: var(--plate-flow, column);
  gap: var(--plate-gap, 1px);
  text-align: var(--plate-align, center);
}
.sizes {
  display: inline-flex;
  gap: 0.3em;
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
.fortune {
  color: var(--accent);
  font-size: 1.2em;
}
.seat-badge :deep(.name) {
  justify-content: var(--plate-align, center);
}
.shown {
  --card: var(--mini);
  display: flex;
  flex: 1 0 100%;
  flex-wrap: wrap;
  gap: 2px var(--space-3);
  color: var(--text-soft);
  font-size: var(--text-xs);
  text-align: start;
}
</style>
