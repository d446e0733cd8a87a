<script setup lang="ts">
import { plain, type Run } from './wording'
import SentenceText from './SentenceText.vue'

defineProps<{
  runs: readonly Run[]
  /** The table is waiting for this viewer. */
  mine: boolean
}>()
</script>

<template>
  <p class="status-line" :class="{ mine }" data-testid="status" :data-mine="mine">
    <span v-if="mine">{{ plain(runs) }}</span>
    <SentenceText v-else :runs />
  </p>
</template>

<style scoped>
.status-line {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  min-width: 0;
  margin-block: 3px;
  padding: 1px 18px;
  background: var(--felt-800);
  /* A plaque with pointed ends. */
  clip-path: polygon(
    0 50%,
    12px 0,
    calc(100% - 12px) 0,
    100% 50%,
    calc(100% - 12px) 100%,
    12px 100%
  );
  font-weight: 500;
  line-height: 1.1;
  text-align: center;
}

.mine {
  background: var(--brass-plate) var(--brass-400);
  color: var(--ink);
}

@media (max-width: 60rem) {
  .status-line {
    padding-inline: 13px;
    font-size: var(--text-sm);
  }
}
</style>
