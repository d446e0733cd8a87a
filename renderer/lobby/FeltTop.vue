<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { findGame } from '../games'
import { useTableStore } from '../connection/table-store'
import IntroButton from '../table/learn/IntroButton.vue'
import { useGameScreens } from '../table/load-game'
import { vHeadline } from '../ui/headline'
import UiButton from '../ui/UiButton.vue'
import GameLid from './GameLid.vue'
import RulesButton from './RulesButton.vue'
import { whyNoStart } from './why-unavailable'

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()
const screens = useGameScreens()

const game = computed(() => findGame(props.table.game))
const title = computed(() => game.value?.title ?? props.table.game)
const why = computed(() => whyNoStart(props.table.players.length, props.table.size))
</script>

<template>
  <div class="felt-top">
    <GameLid v-if="game" :key="game.id" :game />
    <div class="words">
      <h1 v-headline>{{ title }}</h1>
      <p role="status">{{ why ?? t(table.you.runs ? 'lobby.ready' : 'lobby.waitForDeal') }}</p>
      <UiButton
        v-if="table.you.runs"
        variant="primary"
        size="large"
        icon="cards"
        :why
        @click="store.send({ type: 'start' })"
      >
        {{ t('lobby.start') }}
      </UiButton>
      <RulesButton v-else-if="!store.bigScreen" :title />
      <IntroButton
        v-if="screens && !store.bigScreen"
        :key="table.game"
        :screens
        :staged="store.staged"
      />
    </div>
  </div>
</template>

<style scoped>
.felt-top {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-5);
  width: 100%;
  container-type: inline-size;
}

.game-lid {
  flex: 0 0 min(40%, var(--portrait) * 2.4);
  border: 3px solid var(--cream);
  border-radius: 3px;
  box-shadow:
    2px 5px 0 var(--brass-800),
    var(--shadow-lg);
  rotate: -5deg;
  animation: lay-down var(--slow) var(--ease);
}

.words {
  display: grid;
  flex: 0 1 17rem;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: var(--space-1);
  min-width: 0;
}

h1 {
  max-width: 100%;
  font-size: clamp(var(--text-lg), 9cqw, var(--text-2xl));
}

p {
  margin-bottom: var(--space-1);
  font-size: max(var(--text-sm), 0.875em);
}

@container (max-width: 25rem) {
  .game-lid {
    display: none;
  }
}

@keyframes lay-down {
  from {
    rotate: 6deg;
    scale: 1.2;
  }
}
</style>
