<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { everySeat, type Seat } from '#engine/core/game'
import type { TableView } from '#engine/protocol/host-messages'
import { roleOf } from '../table/seats/role'
import SeatBadge from '../ui/SeatBadge.vue'
import UiIcon from '../ui/UiIcon.vue'

const props = defineProps<{
  table: TableView
  /** The seats that this viewer may do something about. */
  pickable?: readonly Seat[]
  picked?: Seat
}>()
const emit = defineEmits<{ pick: [seat: Seat] }>()
const { t } = useI18n()

/** Clockwise: along the far side from the left, and back along the near side. */
const chairs = computed(() => {
  const count = Math.max(props.table.size.max, props.table.players.length)
  const far = Math.ceil(count / 2)
  return everySeat(count).map((seat) => {
    const [row, along, of] = seat < far ? [1, seat, far] : [3, count - 1 - seat, count - far]
    // On twelfths, which share out evenly among one to four chairs a side.
    const gridArea = `${row} / ${1 + (12 / of) * along} / span 1 / span ${12 / of}`
    return { seat, player: props.table.players[seat], style: { gridArea } }
  })
})
</script>

<template>
  <div class="seat-ring">
    <ol role="list" :aria-label="t('seats.seats')">
      <li
        v-for="{ seat, player, style } in chairs"
        :key="player?.name ?? seat"
        :style
        :data-testid="player && 'seat'"
      >
        <component
          :is="pickable?.includes(seat) ? 'button' : 'div'"
          v-if="player"
          class="chair taken"
          :aria-pressed="pickable?.includes(seat) ? picked === seat : undefined"
          @click="pickable?.includes(seat) && emit('pick', seat)"
        >
          <SeatBadge :player :seat stacked>
            {{ table.you.seat === seat ? t('lobby.you') : roleOf(player) }}
            <span v-if="player.night.games > 0" class="night">{{
              t('lobby.points', player.score)
            }}</span>
          </SeatBadge>
        </component>
        <div v-else class="chair empty">
          <span class="outline"><UiIcon name="person" /></span>
          {{ t('lobby.freeSeat') }}
        </div>
      </li>
    </ol>
    <div class="felt"><slot /></div>
  </div>
</template>

<style scoped>
.seat-ring {
  --portrait: var(--chair, clamp(44px, min(14vw, 12dvh), 4.25rem));
  display: grid;
  grid-template-columns: repeat(12, minmax(0, 1fr));
  gap: var(--space-1) 0;
}

ol {
  display: contents;
}

.chair {
  display: flex;
  flex-direction: column;
  align-items: center;
  width: 100%;
  height: 100%;
  min-height: calc(var(--portrait) + 3.5em);
  padding: var(--space-2) var(--space-1) var(--space-1);
  border-radius: var(--radius-lg);
  outline-offset: -3px;
}

.taken .seat-badge {
  animation: sit-down var(--slow) var(--ease);
}

[aria-pressed='true'] {
  background: var(--well);
  box-shadow: inset 0 0 0 2px var(--accent);
}

@media (hover: hover) {
  button.chair:hover {
    background: var(--well);
  }
}

.empty {
  gap: 0.3em;
  color: var(--text-soft);
  text-align: center;
}

.outline {
  display: grid;
  place-items: center;
  width: var(--portrait);
  height: var(--portrait);
  margin: 2px;
  border: 2px dashed var(--line);
  border-radius: 50%;
  color: var(--line);
  font-size: calc(var(--portrait) * 0.4);
}

.night {
  display: block;
  color: var(--accent);
}

.felt {
  z-index: 0;
  display: grid;
  grid-area: 2 / 1 / span 1 / span 12;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
  align-content: center;
  gap: var(--space-2);
  min-height: calc(var(--portrait) * 2.7);
  margin-bottom: var(--space-1);
  padding: var(--space-4) min(2.5rem, 9vw);
  border: min(0.7rem, 2.4vw) solid var(--wood);
  border-radius: min(var(--portrait) * 1.5, 22vw);
  outline: 1px solid var(--line);
  outline-offset: calc(-1 * min(1.2rem, 4vw));
  background: radial-gradient(ellipse at 50% 40%, var(--felt-600), var(--felt-700) 70%)
    var(--felt-700);
  box-shadow:
    0 0 0 1px var(--brass-600),
    inset 0 0 0 1px var(--brass-800),
    inset 0 4px 18px rgb(0 0 0 / 0.5),
    var(--shadow-lg);
  text-align: center;
}

@keyframes sit-down {
  from {
    scale: 0.6;
  }
}
</style>
