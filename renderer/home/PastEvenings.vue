<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { standings } from '#engine/protocol/standings'
import { useNoticeStore } from '../app/notices'
import { useOwnerStore } from '../connection/owner-store'
import PodiumSteps from '../party/PodiumSteps.vue'
import type { Ranked } from '../party/ranked'
import StandingsTable from '../party/StandingsTable.vue'
import ConfirmDialog, { type Question } from '../ui/ConfirmDialog.vue'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import UiPanel from '../ui/UiPanel.vue'
import EveningOverview from './EveningOverview.vue'
import FileRow from './FileRow.vue'

const PAGE = 3

const emit = defineEmits<{ resume: [evening: string] }>()
const { t } = useI18n()
const ownerStore = useOwnerStore()
const { went } = useNoticeStore()

const rows = computed(() =>
  (ownerStore.desk?.evenings ?? []).map((evening) => ({
    evening,
    ranked: evening.problem ? [] : standings(evening.people),
    isOpen: evening.id === ownerStore.desk?.table?.id,
  })),
)
const shown = ref(PAGE)
const podium = shallowRef<Ranked[] | null>(null)
const question = shallowRef<Question | null>(null)

function confirmDelete(evening: string): void {
  question.value = {
    title: t('home.evenings.deleteTitle'),
    text: t('home.evenings.deleteText'),
    action: t('home.saves.delete'),
    act: async () => went(await ownerStore.ask({ type: 'deleteEvening', evening })),
  }
}
</script>

<template>
  <UiPanel v-if="rows.length > 0" :title="t('home.evenings.title')">
    <ul :aria-label="t('home.evenings.title')">
      <FileRow
        v-for="{ evening, ranked, isOpen } in rows.slice(0, shown)"
        :key="evening.id"
        data-testid="evening"
      >
        <EveningOverview :evening />
        <template #actions>
          <UiButton v-if="ranked.length > 0" icon="crown" @click="podium = ranked">
            {{ t('party.standings.title') }}
          </UiButton>
          <UiButton v-if="!evening.problem" icon="play" @click="emit('resume', evening.id)">
            {{ t('home.evenings.reopen') }}
          </UiButton>
          <UiButton
            variant="quiet"
            icon="trash"
            :label="t('home.evenings.delete')"
            :why="isOpen ? t('home.evenings.inUse') : undefined"
            @click="confirmDelete(evening.id)"
          />
        </template>
      </FileRow>
    </ul>
    <UiButton
      v-if="rows.length > shown"
      class="more"
      variant="quiet"
      icon="down"
      @click="shown += 4 * PAGE"
    >
      {{ t('home.evenings.older', rows.length - shown) }}
    </UiButton>
    <UiDialog v-if="podium" open :title="t('party.standings.title')" @update:open="podium = null">
      <PodiumSteps :ranked="podium" />
      <StandingsTable :ranked="podium" />
    </UiDialog>
    <ConfirmDialog v-model="question" />
  </UiPanel>
</template>

<style scoped>
.more {
  width: 100%;
}

.podium-steps {
  margin-bottom: var(--space-4);
}
</style>
