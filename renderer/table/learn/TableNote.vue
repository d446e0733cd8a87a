<script setup lang="ts">
import { vAnnounce } from '../../ui/announcer'
import UiIcon from '../../ui/UiIcon.vue'

defineProps<{ label: string }>()
</script>

<template>
  <section class="table-note paper" :aria-label="label">
    <span class="lamp"><UiIcon name="hint" /></span>
    <div v-announce class="words"><slot /></div>
    <slot name="button" />
  </section>
</template>

<style scoped>
.table-note {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  max-width: 56rem;
  margin: 6px auto 0;
  padding: 4px 0 4px var(--space-3);
  border-radius: var(--radius);
  box-shadow:
    inset 0 0 0 1px var(--brass-600),
    var(--shadow);
  line-height: 1.25;
}

.lamp {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.5rem;
  height: 2.5rem;
  margin-block: 0.125rem;
  border-radius: 50%;
  background: var(--oxblood);
  color: var(--brass-200);
  font-size: var(--text-lg);
}

.words {
  flex: 1;
  min-width: 0;
}

@media (max-width: 40rem), (max-height: 30rem) {
  .table-note {
    gap: 0;
    margin: 4px 4px 0;
    padding-left: 10px;
    font-size: var(--text-sm);
    line-height: 1.2;
  }

  .lamp {
    display: none;
  }
}

@media (max-height: 30rem) and (min-width: 36rem) {
  .table-note {
    flex-direction: column;
    align-items: flex-end;
    padding: 8px 8px 0;
  }

  .words {
    align-self: stretch;
  }
}
</style>
