<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { findGame } from '../games'
import { useTableStore } from '../connection/table-store'
import { useGameScreens } from '../table/load-game'
import PaceChoice from './options/PaceChoice.vue'
import UiPanel from '../ui/UiPanel.vue'
import UiSwitch from '../ui/UiSwitch.vue'
import GameBlurb from './GameBlurb.vue'
import GameChoice from './GameChoice.vue'
import RulesButton from './RulesButton.vue'

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()
const screens = useGameScreens()

const entry = computed(() => findGame(props.table.game))

function setOptions(options: Record<string, unknown>): void {
  store.send({ type: 'configure', options })
}
</script>

<template>
  <UiPanel v-if="entry" class="game-panel" :title="t('lobby.game')">
    <template v-if="table.you.runs" #aside><RulesButton quiet :title="entry.title" /></template>
    <GameChoice v-if="table.you.runs" :table />
    <GameBlurb :game="entry" />
    <component
      :is="screens.OptionsForm"
      v-if="screens?.OptionsForm"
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
      <PaceChoice :table />
    </template>
    <p v-else-if="table.options.lesson">{{ t('lobby.lessonHint') }}</p>
  </UiPanel>
</template>

<style scoped>
.game-panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-2);
}

.game-panel :deep(.ui-panel-head) {
  margin: 0;
}

.game-blurb,
p {
  font-size: var(--text-sm);
}
</style>
