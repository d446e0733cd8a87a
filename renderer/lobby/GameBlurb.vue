<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import { loadedGames, loadGame } from '../table/load-game'
import type { GameEntry } from '../table/contract'
import { useProfileStore } from '../connection/profile-store'
import UiIcon from '../ui/UiIcon.vue'

const props = defineProps<{ game: GameEntry }>()
const { t } = useI18n()
const profile = useProfileStore()

const record = computed(() => profile.record[props.game.id])
const best = computed(
  () => record.value && loadedGames.get(props.game.id)?.money(record.value.best),
)
// Only the game knows how to write a score.
watchEffect(() => record.value && loadGame(props.game.id))
</script>

<template>
  <div class="game-blurb">
    <p>{{ t(`taglines.${game.id}`) }}</p>
    <p class="facts">
      <span><UiIcon name="people" /> {{ t('home.players', game.seats) }}</span>
      <span><UiIcon name="clock" /> {{ t('home.minutes', { minutes: game.minutes }) }}</span>
      <span v-if="record" class="record" data-testid="record">
        <UiIcon name="crown" />
        {{ t('home.record', { ...record, best: best ?? '…' }) }}
      </span>
    </p>
  </div>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  margin-top: var(--space-1);
  color: var(--text-soft);
  font-size: var(--text-sm);
}

.record {
  color: var(--accent);
}
</style>
