<script setup lang="ts">
import { useStorage } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useProfileStore } from '../connection/profile-store'
import { deviceStorage } from '../connection/storage'
import type { GameEntry } from '../table/contract'
import GameBlurb from '../lobby/GameBlurb.vue'
import GameLid from '../lobby/GameLid.vue'
import UiButton from '../ui/UiButton.vue'
import { useLadder } from './ladder/progress'

const props = defineProps<{ game: GameEntry; why?: string }>()
const emit = defineEmits<{ host: []; bots: []; ladder: []; learn: [] }>()
const { t } = useI18n()
const profile = useProfileStore()

// A lesson does not count in the profile's record.
const learnt = useStorage(`backroom.learnt ${props.game.id}`, false, deviceStorage, {
  writeDefaults: false,
})
const isNew = computed(() => !learnt.value && !profile.record[props.game.id]?.played)

const { ladder, beaten } = useLadder(() => props.game.id)

function learn(): void {
  learnt.value = true
  emit('learn')
}
</script>

<template>
  <section class="game-box" :aria-label="game.title">
    <GameLid :game />
    <div class="side">
      <div class="head">
        <h2>{{ game.title }}</h2>
        <UiButton size="small" icon="crown" :why @click="emit('ladder')">{{
          beaten > 0 ? t('home.ladderSoFar', { beaten, tables: ladder.length }) : t('home.ladder')
        }}</UiButton>
      </div>
      <GameBlurb :game />
      <div class="actions">
        <UiButton v-if="isNew" variant="primary" size="large" icon="book" :why @click="learn">{{
          t('home.learn')
        }}</UiButton>
        <UiButton
          v-bind="isNew ? { size: 'small' } : { variant: 'primary', size: 'large' }"
          icon="wifi"
          :why
          @click="emit('host')"
          >{{ t('home.host') }}</UiButton
        >
        <UiButton :size="isNew ? 'small' : undefined" icon="bot" :why @click="emit('bots')">{{
          t('home.bots')
        }}</UiButton>
        <UiButton v-if="!isNew" icon="book" :why @click="learn">{{ t('home.learn') }}</UiButton>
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

.game-lid {
  /* The lid gives up height first, so that the whole home screen fits a laptop's window. */
  width: 100%;
  max-height: clamp(min(7rem, 40vh), 100vh - 38.5rem, 40vh);
  border-bottom: 1px solid var(--brass-600);
}

.side {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-3) min(var(--space-4), 4vw) min(var(--space-4), 4vw);
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 var(--space-2);
  margin-block: calc(-1 * var(--space-1));
}

h2 {
  font-size: var(--text-xl);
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
