<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { findGame } from '../games'
import { useOwnerStore } from '../connection/owner-store'
import { HERE, useTableStore } from '../connection/table-store'
import UiButton from '../ui/UiButton.vue'
import EveningOverview from './EveningOverview.vue'
import SaveOverview from './SaveOverview.vue'

const emit = defineEmits<{ resume: [save: string]; resumeEvening: [evening: string]; close: [] }>()
const { t } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()

const table = computed(() => ownerStore.desk?.table)
/** Only the latest: an unfinished game with finished ones after it was left on purpose. */
const unfinished = computed(() => {
  const latest = ownerStore.desk?.saves.find(({ problem }) => !problem)
  return latest && !latest.problem && !latest.result ? latest : undefined
})
/** The party that was open last. Its games come back with it, unless one was played since. */
const evening = computed(() => {
  const latest = ownerStore.desk?.evenings.find(({ problem }) => !problem)
  if (!latest || latest.problem || latest.ended) return undefined
  return latest.savedAt >= (ownerStore.desk?.saves[0]?.savedAt ?? '') ? latest : undefined
})
</script>

<template>
  <section v-if="table" class="open-game paper deco-frame" data-testid="open-game">
    <div class="words">
      <h2>{{ t('home.open.title') }}</h2>
      <p>
        {{
          `${findGame(table.game)?.title ?? table.game} · ${t('home.open.guests', table.guests)}`
        }}
      </p>
    </div>
    <UiButton @click="emit('close')">{{ t('home.close.action') }}</UiButton>
    <UiButton variant="primary" size="large" icon="forward" @click="store.join(HERE)">{{
      t('home.open.back')
    }}</UiButton>
  </section>
  <section v-else-if="evening" class="open-game paper deco-frame" data-testid="open-game">
    <h2>{{ t('home.open.unfinished') }}</h2>
    <EveningOverview :evening />
    <UiButton variant="primary" size="large" icon="play" @click="emit('resumeEvening', evening.id)">
      {{ t('home.saves.resume') }}
    </UiButton>
  </section>
  <section v-else-if="unfinished" class="open-game paper deco-frame" data-testid="open-game">
    <h2>{{ t('home.open.unfinished') }}</h2>
    <SaveOverview :save="unfinished" />
    <UiButton variant="primary" size="large" icon="play" @click="emit('resume', unfinished.id)">{{
      t('home.saves.resume')
    }}</UiButton>
  </section>
</template>

<style scoped>
.open-game {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-3) var(--space-5);
  padding: var(--space-4) min(var(--space-5), 5vw);
  border-radius: var(--radius);
  box-shadow: var(--shadow-lg);
}

.words {
  flex: 100 1 14rem;
  min-width: 0;
}

.file-overview {
  flex-grow: 100;
}

.ui-button {
  flex: 1 1 auto;
}
</style>
