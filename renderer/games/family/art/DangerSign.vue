<script setup lang="ts">
/** `needs` is how many pieces a rival must bring in before attacking. */
defineProps<{ needs: number }>()
</script>

<template>
  <svg class="danger-sign" :class="{ close: needs < 2 }" viewBox="0 0 24 22" aria-hidden="true">
    <path d="M12 1 23 21H1z" />
    <path class="mark" d="M10.500 8h3l-.5 7h-2zm0 8.500h3v2.500h-3z" />
  </svg>
</template>

<style>
/* Solid and hollow, so that the two differ without their colours. */
:where(.danger-sign) {
  flex: none;
  width: 1.15em;
  overflow: visible;
  vertical-align: -0.15em;
  fill: var(--ink);
  stroke: #ffc53d;
  stroke-width: 2.2;
  stroke-linejoin: round;
}

.danger-sign .mark {
  fill: #ffc53d;
  stroke: none;
}

.danger-sign.close {
  fill: #e0261d;
  stroke: #fff;
  stroke-width: 1.5;
}

.danger-sign.close .mark {
  fill: #fff;
}
</style>
