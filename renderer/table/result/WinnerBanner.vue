<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import { winners, type Result, type Seat } from '#engine/core/game'
import type { Appearance } from '../contract'
import DecoRule from '../../ui/DecoRule.vue'
import MoneyCount from '../../ui/MoneyCount.vue'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import { isolated, listFormat } from '../wording'

const props = defineProps<{
  players: readonly Appearance[]
  result: Result
  viewer: Seat | null
  money: (amount: number) => string
}>()
const { t, locale } = useI18n()

const seats = computed(() => winners(props.result))
const headline = computed(() => {
  if (seats.value.length === 1 && seats.value[0] === props.viewer) return t('result.youWin')
  const names = seats.value.map((seat) => isolated(at(props.players, seat).name))
  return t('result.wins', { names: listFormat(locale.value).format(names) }, names.length)
})
</script>

<template>
  <div class="winner-banner">
    <div class="halo">
      <PlayerPortrait
        v-for="seat in seats"
        :key="seat"
        :portrait="at(players, seat).portrait"
        :seat
      />
    </div>
    <h2 data-testid="winner">{{ headline }}</h2>
    <MoneyCount
      class="fortune"
      :amount="at(result.scores, at(seats, 0))"
      :from="0"
      :format="money"
    />
    <DecoRule />
  </div>
</template>

<style scoped>
.winner-banner {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  text-align: center;
}

.halo {
  --portrait: min(8rem, 17cqh);
  position: relative;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-3);
  padding-block: min(2.25rem, 6cqh) var(--space-2);
}

/* A rising sun. */
.halo::before {
  content: '';
  position: absolute;
  inset: 0 0 var(--space-2);
  background: repeating-conic-gradient(
    from -2.5deg at 50% 100%,
    var(--brass-400) 0 5deg,
    transparent 5.3deg 11.7deg,
    var(--brass-400) 12deg
  );
  mask: radial-gradient(farthest-side at 50% 100%, #000c 20%, transparent);
  transform-origin: bottom;
  animation: rise 900ms var(--ease);
}

img {
  position: relative;
  box-shadow:
    0 0 0 3px var(--felt-950),
    0 0 0 6px var(--brass-300);
  animation: rise var(--slow) var(--ease);
}

h2 {
  color: var(--brass-200);
  font-size: min(var(--text-2xl), 9cqw);
  overflow-wrap: anywhere;
}

.fortune {
  font-size: var(--text-lg);
  font-weight: 600;
}

/* The scores come first where there is little room, and the top one says the same. */
@container board (max-height: 32rem) {
  .fortune,
  .fortune + * {
    display: none;
  }
}

@keyframes rise {
  from {
    scale: 0.3;
  }
}
</style>
