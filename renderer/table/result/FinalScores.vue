<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import type { BaseView, Result, Seat } from '#engine/core/game'
import type { Player } from '#engine/protocol/host-messages'
import type { GameScreens } from '../contract'
import SeatBadge from '../../ui/SeatBadge.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { ranking } from './ranking'

const props = defineProps<{
  players: readonly Player[]
  result: Result
  view: BaseView
  screens: GameScreens
  still?: boolean
}>()
const { t } = useI18n()

const rows = computed(() => ranking(props.result))
const unfolded = ref<Seat | null>(null)
</script>

<template>
  <ol class="final-scores">
    <li v-for="{ place, seat, score } in rows" :key="seat" :class="{ first: place === 1 }">
      <button
        type="button"
        :disabled="still"
        :aria-expanded="unfolded === seat"
        @click="unfolded = unfolded === seat ? null : seat"
      >
        <span class="place">{{ place }}</span>
        <SeatBadge
          :player="{ ...at(players, seat), away: false, device: null }"
          :seat
          :you="seat === view.seat"
          size="1.75rem"
        />
        <span class="score" data-testid="score" :data-seat="seat" :data-score="score">
          {{ screens.money(score) }}
        </span>
        <UiIcon
          v-if="!still"
          data-screen-only
          :name="unfolded === seat ? 'up' : 'down'"
          :label="t('result.sums')"
        />
      </button>
      <div v-if="unfolded === seat" class="sheet" data-testid="score-sheet">
        <component :is="screens.ScoreSheet" :view :seat />
      </div>
    </li>
  </ol>
</template>

<style scoped>
.final-scores {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

li {
  border-top: 1px solid var(--line);
}

button {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  width: 100%;
  min-height: var(--tap);
  padding: 0 2px;
  border-radius: var(--radius);
}

.place {
  width: 1em;
  color: var(--accent);
  font: var(--text-lg) var(--font-title);
}

.seat-badge {
  flex: 1 1 6rem;
}

.score {
  margin-left: auto;
  font-size: 1.125rem;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}

button > svg,
.first .score {
  color: var(--accent);
}

.sheet {
  padding: var(--space-2) var(--space-3) var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
