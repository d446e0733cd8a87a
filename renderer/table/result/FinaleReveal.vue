<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import type { BaseView, Result } from '#engine/core/game'
import MoneyCount from '../../ui/MoneyCount.vue'
import PlayerName from '../../ui/PlayerName.vue'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import type { Appearance, GameScreens } from '../contract'
import { useSound } from '../sound'
import { ranking } from './ranking'

const props = defineProps<{
  view: BaseView
  result: Result
  players: readonly Appearance[]
  screens: GameScreens
  /** For the whole of it, in milliseconds. */
  duration: number
}>()
const { t } = useI18n()
const sound = useSound()

const rows = computed(() => ranking(props.result).reverse())
const step = ref(0)
const current = computed(() => at(rows.value, step.value))
useIntervalFn(
  () => (step.value = Math.min(step.value + 1, rows.value.length - 1)),
  props.duration / rows.value.length,
)
watch(current, ({ place }) => sound(place === 1 ? 'fanfare' : 'coins'), { immediate: true })
</script>

<!-- Opens each player's holdings in turn, from last place to first. -->
<template>
  <div class="finale" data-testid="finale">
    <div :key="step" class="opened" :class="{ winner: current.place === 1 }">
      <div class="who">
        <p class="eyebrow">{{ t(`result.place.${current.place}`) }}</p>
        <PlayerPortrait :portrait="at(players, current.seat).portrait" :seat="current.seat" />
        <h2><PlayerName :name="at(players, current.seat).name" /></h2>
        <MoneyCount :amount="current.score" :from="0" :format="screens.money" />
      </div>
      <div class="sheet paper">
        <component :is="screens.ScoreSheet" :view :seat="current.seat" />
      </div>
    </div>
    <ol>
      <li v-for="({ seat, score }, index) in rows" :key="seat">
        <template v-if="index <= step">
          <PlayerPortrait :portrait="at(players, seat).portrait" :seat />
          <span class="sr-only">{{ at(players, seat).name }}</span>
          {{ screens.money(score) }}
        </template>
        <span v-else class="unopened" aria-hidden="true">?</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.finale {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-2);
  height: 100%;
  padding: var(--space-2);
  container-type: size;
}

.opened {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2cqh 6cqw;
  overflow: hidden;
}

.winner {
  background: radial-gradient(closest-side, rgb(217 176 90 / 0.4), transparent);
}

.who {
  --portrait: min(24cqh, 34cqw);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 0.8cqh;
  width: min(22rem, 100%);
  font-size: max(var(--text-lg), 4cqh);
  font-weight: 600;
  line-height: 1.1;
  animation: enter var(--slow) var(--ease);
}

h2 {
  display: flex;
  max-width: 100%;
  font-size: 1.2em;
}

.eyebrow {
  font-size: max(var(--text-sm), 0.5em);
}

.sheet {
  width: min(24rem, 100%);
  min-height: 0;
  padding: var(--space-2) var(--space-4);
  overflow: hidden;
  border-radius: var(--radius);
  box-shadow: var(--shadow-lg);
  transform-origin: top;
  animation: unfold 900ms var(--ease);
}

ol {
  --portrait: min(3.4rem, 12cqw, 11cqh);
  display: flex;
  justify-content: center;
  gap: min(2rem, 3cqw);
}

li {
  display: grid;
  align-content: start;
  justify-items: center;
  min-height: calc(var(--portrait) + 1.4em);
  font-weight: 600;
}

.unopened {
  display: grid;
  place-items: center;
  width: var(--portrait);
  height: var(--portrait);
  border: 2px dashed var(--brass-600);
  border-radius: 50%;
  color: var(--accent);
  font: 400 max(1rem, var(--portrait) / 2) / 1 var(--font-title);
}

@container (min-aspect-ratio: 1) {
  .opened {
    flex-direction: row;
  }

  .who {
    --portrait: 42cqh;
    font-size: max(var(--text-lg), 7.5cqh);
  }

  .sheet {
    max-height: 100%;
  }
}

@keyframes enter {
  from {
    opacity: 0;
    scale: 0.6;
  }
}

@keyframes unfold {
  0%,
  35% {
    scale: 1 0;
  }
}
</style>
