<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import type { SaveSummary } from '#engine/protocol/owner-messages'
import UiButton from '../ui/UiButton.vue'
import SaveOverview from './SaveOverview.vue'

defineProps<{ save: SaveSummary; inUse: boolean }>()
const emit = defineEmits<{ resume: []; replay: []; export: []; delete: [] }>()
const { t } = useI18n()
const id = useId()
</script>

<template>
  <li class="save-row" data-testid="save">
    <SaveOverview :id :save />
    <div class="actions" role="group" :aria-labelledby="id">
      <template v-if="!save.problem">
        <UiButton v-if="save.result" icon="replay" @click="emit('replay')">{{
          t('home.saves.replay')
        }}</UiButton>
        <UiButton v-else icon="play" @click="emit('resume')">{{ t('home.saves.resume') }}</UiButton>
        <UiButton
          variant="quiet"
          icon="download"
          :label="t('home.saves.export')"
          @click="emit('export')"
        />
      </template>
      <UiButton
        variant="quiet"
        icon="trash"
        :label="t('home.saves.delete')"
        :why="inUse ? t('refusals.desk.saveInUse') : undefined"
        @click="emit('delete')"
      />
    </div>
  </li>
</template>

<style scoped>
.save-row,
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}

.save-row {
  padding-block: var(--space-3);
  border-top: 1px solid var(--line);
}

.actions {
  margin-inline-start: auto;
}
</style>
