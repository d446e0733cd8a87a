<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '../../engine/protocol/host-messages'
import { findGame, GAMES } from '../games'
import { useProfileStore } from '../link/profile-store'
import { useTableStore } from '../link/table-store'
import TableSettings from '../seats/TableSettings.vue'
import UiButton from '../ui/UiButton.vue'
import UiChoice from '../ui/UiChoice.vue'
import UiPanel from '../ui/UiPanel.vue'
import UiSwitch from '../ui/UiSwitch.vue'

const RulesDialog = defineAsyncComponent(() => import('../table/learn/RulesDialog.vue'))
const CHOICES = GAMES.map(({ id, title }) => ({ value: id, label: title }))

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const profile = useProfileStore()
const store = useTableStore()

const reading = ref(false)
const entry = computed(() => findGame(props.table.game))

function setOptions(options: Record<string, unknown>): void {
  store.send({ type: 'configure', options })
}
</script>

<template>
  <UiPanel v-if="entry" class="game-panel" :title="t('lobby.game')">
    <template #aside>
      <UiButton variant="quiet" size="small" icon="book" @click="reading = true">{{
        t('lobby.rules')
      }}</UiButton>
    </template>
    <UiChoice
      v-if="table.you.runs"
      hide-label
      :model-value="table.game"
      :label="t('lobby.game')"
      :options="CHOICES"
      @update:model-value="(game) => store.send({ type: 'configure', game })"
    />
    <p>{{ entry.tagline[profile.language] }}</p>
    <component
      :is="store.screens.OptionsForm"
      v-if="store.screens?.OptionsForm"
      :model-value="table.options"
      :disabled="!table.you.runs"
      @update:model-value="setOptions"
    />
    <template v-if="table.you.runs">
      <UiSwitch
        :model-value="table.options.lesson"
        :label="t('lobby.lesson')"
        :hint="t('lobby.lessonHint')"
        @update:model-value="(lesson) => setOptions({ lesson })"
      />
      <TableSettings :table />
    </template>
    <p v-else-if="table.options.lesson">{{ t('lobby.lessonHint') }}</p>
    <RulesDialog
      v-if="reading && store.screens"
      :screens="store.screens"
      :title="entry.title"
      @close="reading = false"
    />
  </UiPanel>
</template>

<style scoped>
.game-panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.game-panel :deep(.ui-panel-head) {
  margin: 0;
}

p {
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
