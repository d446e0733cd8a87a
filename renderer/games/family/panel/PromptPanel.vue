<script setup lang="ts">
import { computed } from 'vue'
import { dealsAtStake } from '../../../../engine/games/family/promises'
import GameIcon from '../art/GameIcon.vue'
import { useSay, useTable } from '../table'
import { termsOf } from '../words'

/** `help` says what the decision is for. */
defineProps<{ title: string; help?: string }>()
const { board } = useTable()
const say = useSay()
const atStake = computed(() => dealsAtStake(board.view))
</script>

<template>
  <div class="prompt-panel" :class="{ asked: board.view.prompt }">
    <div>
      <h2>{{ title }}</h2>
      <p v-if="help" class="note">{{ help }}</p>
    </div>
    <p v-for="(deal, index) in atStake" :key="index" class="slip paper" data-testid="at-stake">
      <GameIcon name="deal" /> {{ say('deals.atStake', termsOf(deal)) }}
    </p>
    <slot />
  </div>
</template>

<style scoped>
.prompt-panel {
  display: flex;
  flex-direction: column;
  gap: 10px;
  padding: 10px var(--gutter);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--felt-900);
}

.asked {
  border-color: var(--brass-400);
}

.slip {
  padding: var(--space-1) var(--space-2);
  border-left: 4px solid var(--oxblood);
  font-size: var(--text-sm);
}
</style>
