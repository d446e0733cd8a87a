<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import UiIcon from '../ui/UiIcon.vue'
import SentenceText from './SentenceText.vue'
import { plain, type Run } from './wording'

defineProps<{
  runs: readonly Run[]
  /** The table is waiting for this viewer. */
  mine: boolean
  /** The television is revealing something. */
  lookUp: boolean
}>()
const { t } = useI18n()
</script>

<!-- The one question, large, on a phone that serves as a hand. -->
<template>
  <p class="hand-question" :class="{ mine }" data-testid="status" :data-mine="mine">
    <span v-if="lookUp"><UiIcon name="tv" /> {{ t('table.lookUp') }}</span>
    <span v-else-if="mine">{{ plain(runs) }}</span>
    <SentenceText v-else :runs />
  </p>
</template>

<style scoped>
.hand-question {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  min-height: calc(2.3em + 6px);
  padding: 3px var(--space-3);
  background: var(--felt-800);
  font-size: min(var(--text-lg), 8vw, 5vh);
  font-weight: 600;
  line-height: 1.15;
  text-align: center;
}

.mine {
  background: var(--brass-plate) var(--brass-400);
  color: var(--ink);
}
</style>
