<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { loadedGames, loadGame } from '../games/load'
import type { GameEntry } from '../games/screens'
import { useProfileStore } from '../link/profile-store'
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'

const props = defineProps<{ game: GameEntry; why?: string }>()
const emit = defineEmits<{ host: []; bots: []; learn: [] }>()
const { t } = useI18n()
const profile = useProfileStore()

const record = computed(() => profile.record[props.game.id])
const best = computed(
  () => record.value && loadedGames.get(props.game.id)?.money(record.value.best),
)
// Only the game knows how to write a score.
if (record.value) void loadGame(props.game.id)
</script>

<template>
  <section class="game-box" :aria-label="game.title">
    <div class="lid"><component :is="game.Cover" /></div>
    <div class="side">
      <h2>{{ game.title }}</h2>
      <p class="facts">
        <span><UiIcon name="people" /> {{ t('home.players', game.seats) }}</span>
        <span><UiIcon name="clock" /> {{ t('home.minutes', { minutes: game.minutes }) }}</span>
      </p>
      <p class="tagline">{{ game.tagline[profile.language] }}</p>
      <p v-if="record" class="record" data-testid="record">
        <UiIcon name="crown" />
        {{ t('home.record', { ...record, best: best ?? '…' }) }}
      </p>
      <div class="actions">
        <UiButton variant="primary" size="large" icon="wifi" :why @click="emit('host')">{{
          t('home.host')
        }}</UiButton>
        <UiButton icon="bot" :why @click="emit('bots')">{{ t('home.bots') }}</UiButton>
        <UiButton icon="book" :why @click="emit('learn')">{{ t('home.learn') }}</UiButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.game-box {
  display: flex;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  border: 1px solid var(--brass-600);
  border-radius: var(--radius-lg);
  background: var(--felt-900);
  box-shadow: var(--shadow-lg);
}

.lid {
  position: relative;
  aspect-ratio: 8 / 5;
  border-bottom: 1px solid var(--brass-600);
}

.lid > * {
  position: absolute;
  width: 100%;
  height: 100%;
}

.side {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-3) min(var(--space-4), 4vw) min(var(--space-4), 4vw);
}

h2 {
  font-size: var(--text-xl);
}

.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  color: var(--text-soft);
  font-size: var(--text-sm);
}

.record {
  color: var(--accent);
  font-size: var(--text-sm);
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  margin-top: auto;
  padding-top: var(--space-2);
}

.actions > * {
  flex: 1 1 auto;
}

.actions > :first-child {
  flex-basis: 100%;
}
</style>
