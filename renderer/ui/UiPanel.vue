<script setup lang="ts">
defineProps<{ title?: string; paper?: boolean }>()
</script>

<template>
  <section class="ui-panel deco-frame" :class="{ paper }">
    <div v-if="title" class="ui-panel-head">
      <h2>{{ title }}</h2>
      <slot name="aside" />
    </div>
    <slot />
  </section>
</template>

<style>
:where(.ui-panel) {
  min-width: 0;
  padding: min(1.25rem, 5vw);
  border-radius: var(--radius);
  background: var(--felt-900);
  box-shadow: var(--shadow);
}

.ui-panel-head {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  margin-bottom: var(--space-3);
}
</style>
