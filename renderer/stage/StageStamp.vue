<script setup lang="ts">
defineProps<{ bad?: boolean }>()
</script>

<!-- A verdict, slammed onto the stage. -->
<template>
  <b class="stage-stamp" :class="{ bad }" data-testid="stamp"><slot /></b>
</template>

<style scoped>
.stage-stamp {
  padding: 0.1em 0.5em;
  border: 0.14em double;
  border-radius: 0.15em;
  background: var(--cream);
  box-shadow:
    0 0 0 0.08em var(--cream),
    0 0.4rem 1.5rem rgb(0 0 0 / 0.7);
  color: var(--ink-good);
  font: 400 var(--stamp, 3.6rem) / 1.2 var(--font-title);
  text-transform: uppercase;
  white-space: nowrap;
  rotate: -4deg;
  animation: slam var(--steady) ease-in;
}

.bad {
  color: var(--oxblood);
}

@keyframes slam {
  from {
    opacity: 0;
    transform: scale(2.2);
  }
}
</style>
