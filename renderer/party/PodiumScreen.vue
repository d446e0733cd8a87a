<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useOwnerStore } from '../connection/owner-store'
import { useTableStore } from '../connection/table-store'
import { fillWindow } from '../table/fill-window'
import { isolated, listFormat } from '../table/wording'
import ConfirmDialog, { type Question } from '../ui/ConfirmDialog.vue'
import { vHeadline } from '../ui/headline'
import UiButton from '../ui/UiButton.vue'
import UiPanel from '../ui/UiPanel.vue'
import { usePartyStore } from './party-store'
import PodiumSteps from './PodiumSteps.vue'
import StandingsTable from './StandingsTable.vue'

/** Nobody scrolls a television. */
const ROWS_ON_TELEVISION = 12

const { t, locale } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()
const party = usePartyStore()
if (!store.bigScreen) fillWindow()

const headline = computed(() => {
  const names = party.ranked.filter(({ place }) => place === 1).map(({ name }) => isolated(name))
  if (names.length === 0) return t('party.podium.nobody')
  return t('party.podium.wins', { names: listFormat(locale.value).format(names) }, names.length)
})
const question = shallowRef<Question | null>(null)

function confirmNewEvening(): void {
  question.value = {
    title: t('party.podium.newTitle'),
    text: t('party.podium.newText'),
    action: t('party.podium.new'),
    act: () => store.send({ type: 'newEvening' }),
  }
}
</script>

<template>
  <main class="podium-screen">
    <div class="podium">
      <p class="eyebrow">{{ t('party.podium.over') }}</p>
      <h1 v-headline>{{ headline }}</h1>
      <PodiumSteps v-if="party.ranked.length > 0" :ranked="party.ranked" />
    </div>
    <UiPanel v-if="party.ranked.length > 0" :title="t('party.standings.title')">
      <StandingsTable
        :ranked="party.ranked"
        :you="store.table?.you.name"
        :most="store.bigScreen ? ROWS_ON_TELEVISION : undefined"
      />
    </UiPanel>
    <div class="actions">
      <UiButton v-if="ownerStore.owner && !store.bigScreen" icon="home" @click="store.leave">
        {{ t('app.home') }}
      </UiButton>
      <template v-if="store.table?.you.runs">
        <UiButton guarded icon="cards" @click="store.send({ type: 'continueEvening' })">
          {{ t('party.podium.continue') }}
        </UiButton>
        <UiButton guarded icon="plus" @click="confirmNewEvening">
          {{ t('party.podium.new') }}
        </UiButton>
      </template>
    </div>
    <ConfirmDialog v-model="question" />
  </main>
</template>

<style scoped>
.podium-screen {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: var(--space-5) 4vw;
  min-height: 100dvh;
  padding: var(--space-5) max(var(--space-3), 3vw);
}

.podium {
  flex: 0 1 34rem;
  min-width: 0;
  text-align: center;
}

h1 {
  margin-block: var(--space-1) var(--space-3);
  color: var(--brass-200);
  font-size: min(var(--text-2xl), 8vw);
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.podium-steps {
  font-size: clamp(1rem, min(4vw, 3.2dvh), 1.5rem);
}

.ui-panel {
  flex: 0 1 26rem;
}

.actions {
  display: flex;
  flex: 0 0 100%;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
}

.actions:empty {
  display: none;
}
</style>
