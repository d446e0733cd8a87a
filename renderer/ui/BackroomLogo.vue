<script setup lang="ts">
defineProps<{
  /** The mark beside the name, for a bar. Otherwise above it, for a title page. */
  inline?: boolean
}>()

const NAME = 'Backroom'
const RAYS = Array.from({ length: 13 }, (_, index) => index * 15 - 90)
</script>

<template>
  <span class="backroom-logo" :class="{ inline }" translate="no">
    <svg :viewBox="inline ? '38 14 44 52' : '0 -22 120 88'" aria-hidden="true">
      <template v-if="!inline">
        <path
          v-for="(angle, index) in RAYS"
          :key="angle"
          class="ray"
          :d="index % 2 ? 'M60 10l-1-16h2z' : 'M60 10l-1.7-28h3.4z'"
          :transform="`rotate(${angle} 60 37)`"
        />
        <path class="line" d="M4 64h112M18 59h20m44 0h20M28 54h10m44 0h10" />
      </template>
      <path class="door" d="M40 64V36a20 20 0 0 1 40 0v28z" />
      <path class="line" d="M44 64V36a16 16 0 0 1 32 0v28" />
      <path class="keyhole" d="M57 41.5a7 7 0 1 1 6 0L66 56H54z" />
    </svg>
    <span class="name">{{ NAME }}</span>
  </span>
</template>

<style scoped>
.backroom-logo {
  display: inline-flex;
  flex-direction: column;
  align-items: center;
  gap: 0.12em;
  color: var(--brass-300);
  font-family: var(--font-title);
  font-weight: 400;
  line-height: 1;
  letter-spacing: 0.05em;
  white-space: nowrap;
}

.name {
  text-shadow: 0 0.05em 0 var(--felt-950);
  text-transform: uppercase;
}

svg {
  height: 1.9em;
}

.inline {
  flex-direction: row;
  gap: 0.4em;
}

.inline svg {
  height: 1.4em;
}

.ray {
  fill: var(--brass-400);
}

.door {
  fill: var(--felt-950);
  stroke: var(--brass-300);
  stroke-width: 2.5;
}

.line {
  fill: none;
  stroke: var(--brass-600);
  stroke-width: 1.2;
}

.keyhole {
  fill: var(--brass-200);
}
</style>
