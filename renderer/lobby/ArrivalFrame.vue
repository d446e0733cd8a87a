<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { GameEntry } from '../table/contract'
import { useOwnerStore } from '../connection/owner-store'
import { useTableStore } from '../connection/table-store'
import LanguageChoice from '../app/LanguageChoice.vue'
import BackroomLogo from '../ui/BackroomLogo.vue'
import UiButton from '../ui/UiButton.vue'
import GameLid from './GameLid.vue'

defineProps<{
  /** The game at the table, whose cover then heads the card. */
  game?: GameEntry
}>()
const { t } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()
</script>

<template>
  <main class="arrival-frame" :class="{ 'with-game': game }">
    <BackroomLogo class="logo" :inline="!!game" />
    <div class="card">
      <GameLid v-if="game" :game />
      <div class="words"><slot /></div>
    </div>
    <div class="foot">
      <UiButton
        v-if="ownerStore.owner && !store.bigScreen"
        variant="quiet"
        icon="home"
        @click="store.leave"
      >
        {{ t('app.home') }}
      </UiButton>
      <LanguageChoice hide-label />
      <slot name="foot" />
    </div>
  </main>
</template>

<style scoped>
.arrival-frame {
  --air: clamp(10px, 1.7dvh, var(--space-4));
  display: grid;
  grid-template-columns: minmax(0, 26rem);
  place-content: center;
  gap: var(--air);
  min-height: 100dvh;
  padding: var(--air) min(var(--space-4), 3vw);
}

.logo {
  justify-self: center;
  font-size: min(2.75rem, 6dvh, 11vw);
}

.with-game .logo {
  font-size: min(var(--text-xl), 2.8dvh, 7vw);
}

.card,
.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.card {
  overflow: hidden;
  border: 1px solid var(--brass-600);
  border-radius: var(--radius-lg);
  background: var(--felt-900);
  box-shadow: var(--shadow-lg);
}

/* It gives way to the form, which must fit without scrolling. */
.game-lid {
  height: clamp(0px, 100dvh - 42rem, 13rem);
  aspect-ratio: auto;
}

.words {
  gap: var(--air);
  padding: min(1.25rem, 2.4dvh) min(1.25rem, 5vw);
}

.words :deep(h1),
.words > :deep(p) {
  text-align: center;
  text-wrap: balance;
}

.words > :deep(.ui-icon) {
  justify-self: center;
  color: var(--accent);
  font-size: var(--text-2xl);
}

.foot {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-1) var(--space-3);
  font-size: var(--text-sm);
}

@media (max-height: 46rem) {
  .game-lid {
    display: none;
  }
}

@media (max-height: 42rem) {
  .with-game .logo {
    display: none;
  }
}

@media (max-height: 30rem) and (min-width: 40rem) {
  .with-game {
    grid-template-columns: minmax(0, 44rem);
  }

  .with-game :deep(.faces) {
    grid-auto-flow: column;
    grid-template-columns: none;
  }

  .with-game :deep(.seats) {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .with-game :deep(.choices) {
    grid-template-columns: 2fr 1fr;
  }
}
</style>
