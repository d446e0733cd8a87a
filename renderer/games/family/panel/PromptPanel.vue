<script setup lang="ts">
import { computed } from 'vue'
import { dealsAtStake } from '#engine/games/family/promises'
import GameIcon from '../art/GameIcon.vue'
import { useSay, useBoard } from '../context'
import { termsOf } from '../words'

/** `help` says what the decision is for. */
defineProps<{ title: string; help?: string }>()
const { board } = useBoard()
const say = useSay()
const atStake = computed(() => dealsAtStake(board.view))
</script>

<template>
  <div class="prompt-panel" :class="{ asked: board.view.prompt }">
    <div class="heading">
      <h2>{{ title }}</h2>
      <p v-if="help" class="note">{{ help }}</p>
    </div>
    <p v-for="(deal, index) in atStake" :key="index" class="slip paper" data-testid="at-stake">
      <GameIcon name="deal" /> {{ say(`deals.atStake.${deal.promise}`, termsOf(deal)) }}
    </p>
    <slot />
  </div>
</template>

<style scoped>
.prompt-panel {
  display: flex;
  flex-direction: column;
  gap: 10px;
  padding: 0 var(--gutter) 10px;
}

.slip {
  padding: var(--space-1) var(--space-2);
  border-left: 4px solid var(--oxblood);
  font-size: var(--text-sm);
}

.heading {
  margin-top: 10px;
}

/* On a small screen the status line is the title, and every line counts. */
@container board (max-height: 36rem) or (max-width: 33rem) {
  .prompt-panel {
    gap: 5px;
    padding-bottom: 5px;
  }

  .heading {
    margin-top: 5px;
  }

  .asked h2 {
    position: absolute;
    clip-path: inset(50%);
  }

  .prompt-panel :deep(.note),
  .slip {
    font-size: var(--small);
  }
}
</style>
