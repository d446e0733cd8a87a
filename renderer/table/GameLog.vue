<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Typed } from '#engine/core/game'
import UiButton from '../ui/UiButton.vue'
import LogLine from './LogLine.vue'
import { lastSentences, type Narrator } from './narration'

const PAGE = 60

const props = defineProps<{
  log: readonly Typed[]
  /** How much of the log has had its moment on stage. */
  told: number
  narrator: Narrator
}>()
const { t } = useI18n()

const most = ref(PAGE)
const lines = computed(() => lastSentences(props.narrator, props.log, props.told, most.value))
</script>

<template>
  <div class="game-log" role="region" tabindex="0" :aria-label="t('table.log')" data-testid="log">
    <ol>
      <LogLine v-for="{ index, entry } in lines" :key="index" :entry :narrator />
    </ol>
    <UiButton v-if="lines.length === most" variant="quiet" size="small" @click="most += 4 * PAGE">
      {{ t('table.earlier') }}
    </UiButton>
  </div>
</template>

<style scoped>
/* Reversed, the box keeps to its newest line until the reader scrolls away. */
.game-log {
  display: flex;
  flex-direction: column-reverse;
  min-height: 0;
  overflow-y: auto;
  font-size: var(--text-sm);
  line-height: 1.3;
  outline-offset: 0;
}

.game-log > * {
  flex: none;
}

ol {
  margin-bottom: auto;
}
</style>
