<script setup lang="ts">
import type { Card } from '#engine/games/family/cards'
import FaceDown from '#renderer/table/secrets/FaceDown.vue'
import { useSay } from '../context'
import PlayingCard from './PlayingCard.vue'

defineProps<{ cards: readonly Card[] }>()
const say = useSay()
</script>

<!-- All that a phone shows between its questions, while a television shows the table. -->
<template>
  <div class="hand-panel" :class="{ many: cards.length > 6 }">
    <h2 class="eyebrow">{{ say('hand.title') }}</h2>
    <FaceDown>
      <div class="row"><PlayingCard v-for="card in cards" :key="card" :card /></div>
    </FaceDown>
  </div>
</template>

<style scoped>
.hand-panel {
  --card: min(27cqw, 24cqh);
  display: grid;
  align-content: center;
  min-height: 100%;
  gap: var(--space-2);
  padding: var(--gutter);
  text-align: center;
}

.many {
  --card: min(17cqw, 15cqh);
}

.row {
  justify-content: center;
  gap: 8px;
  min-height: 4rem;
}
</style>
