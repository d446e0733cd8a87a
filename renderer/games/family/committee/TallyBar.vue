<script setup lang="ts">
import { computed } from 'vue'
import type { Tally } from '#engine/games/family/schemas'
import { useSay } from '../context'

const { tally } = defineProps<{ tally: Tally }>()
const say = useSay()

const share = computed(() => (tally.for + 0.5) / (tally.for + tally.against + 1))
</script>

<template>
  <div
    class="tally-bar"
    role="img"
    :aria-label="say('vote.tally', { ...tally })"
    data-testid="tally"
  >
    <span class="for">
      {{ say('vote.for') }} <b>{{ tally.for }}</b>
    </span>
    <span class="track"><span :style="{ scale: `${share} 1` }" /></span>
    <span class="against">
      <b>{{ tally.against }}</b> {{ say('vote.against') }}
    </span>
  </div>
</template>

<style scoped>
.tally-bar {
  display: flex;
  align-items: center;
  gap: 0.5em;
  font-size: var(--text-sm);
  line-height: 1.1;
  white-space: nowrap;
}

b {
  font-size: 1.35em;
}

.for {
  color: var(--good);
}

.against {
  color: var(--bad);
}

.track {
  position: relative;
  flex: 1;
  height: 8px;
  background: repeating-linear-gradient(-45deg, var(--bad) 0 3px, var(--oxblood) 3px 5px);
}

.track > span {
  position: absolute;
  inset: 0;
  background: var(--good);
  transform-origin: left;
  transition: scale var(--slow) var(--ease);
}

/* A tie, which still passes. */
.track::after {
  content: '';
  position: absolute;
  inset: -4px calc(50% - 1px);
  background: var(--brass-200);
}
</style>
