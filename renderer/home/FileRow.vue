<script setup lang="ts">
import { useId } from 'vue'

const id = useId()
</script>

<template>
  <li class="file-row">
    <div :id class="overview"><slot /></div>
    <div class="actions" role="group" :aria-labelledby="id"><slot name="actions" /></div>
  </li>
</template>

<style scoped>
.file-row,
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}

.file-row {
  padding-block: var(--space-3);
  border-top: 1px solid var(--line);
}

.overview {
  flex: 1 1 20rem;
  min-width: 0;
}

.actions {
  margin-inline-start: auto;
}
</style>
