<script setup lang="ts">
import { at } from '#engine/core/at'
import type { Appearance, Story } from '../contract'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import SentenceText from '../SentenceText.vue'
import type { Wording } from '../wording'

defineProps<{ stories: readonly Story[]; players: readonly Appearance[]; wording: Wording }>()
</script>

<template>
  <ul class="evening-stories">
    <li v-for="({ title, words, seats }, index) in stories" :key="index" data-testid="story">
      <span class="faces">
        <PlayerPortrait
          v-for="seat in seats.slice(0, 2)"
          :key="seat"
          :portrait="at(players, seat).portrait"
          :seat
        />
      </span>
      <div>
        <h3 class="eyebrow">{{ wording.say(title) }}</h3>
        <p><SentenceText :runs="wording.runs(words)" /></p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.evening-stories {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  font-size: var(--text-sm);
  line-height: 1.25;
}

.faces {
  --portrait: min(2.5rem, 11vw);
  display: flex;
  flex-direction: row-reverse;
  justify-content: center;
  width: calc(var(--portrait) * 1.7);
}

.faces > :first-child {
  z-index: 1;
  order: 1;
}

.faces > :nth-child(2) {
  margin-left: calc(var(--portrait) * -0.3);
}

h3 {
  color: var(--accent);
}
</style>
