<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { SaveSummary } from '#engine/protocol/owner-messages'
import UiButton from '../ui/UiButton.vue'
import FileRow from './FileRow.vue'
import SaveOverview from './SaveOverview.vue'

defineProps<{ save: SaveSummary; inUse: boolean }>()
const emit = defineEmits<{ resume: []; replay: []; export: []; delete: [] }>()
const { t } = useI18n()
</script>

<template>
  <FileRow data-testid="save">
    <SaveOverview :save />
    <template #actions>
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
    </template>
  </FileRow>
</template>
