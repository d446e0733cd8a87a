<script setup lang="ts">
defineProps<{ open: boolean }>()
</script>

<!-- The window, 40 by 56 at (12, 40), is the shape of a card: the controller stands in it. -->
<template>
  <svg class="prohis-art" viewBox="0 0 72 130" aria-hidden="true">
    <circle class="gold" cx="32" cy="13" r="20" opacity=".12" />
    <circle class="gold" cx="32" cy="13" r="11" opacity=".25" />
    <circle class="cream" cx="32" cy="13" r="5" />
    <path class="gold" d="M24 18h16v5h10v5h13v6H1v-6h13v-5h10z" />
    <path class="green" d="M5 34h54v95H5z" />
    <path class="shade" d="M5 34h54v95h-4V37H5zm0 84h50v11H5z" />
    <path class="night" d="M12 40h40v56H12z" />
    <path class="gold" d="m28 46-10 50h28L36 46z" opacity=".25" />
    <path class="gold" d="M31 40h2v3l5 4H26l5-4zM9 96h46v3H9z" />
    <g class="barrier" :class="{ open }">
      <path class="cream" d="M-3 104h73v8H-3z" />
      <path class="red" d="M-3 104H8l-5 8h-6zm21 0h10l-5 8H13zm20 0h10l-5 8H33zm20 0h10v8H53z" />
    </g>
    <path class="black" d="M61 108h8v18h3v4H58v-4h3z" />
    <circle class="gold" cx="65" cy="108" r="5" />
  </svg>
</template>

<style scoped>
svg {
  overflow: visible;
}
.barrier {
  transform-origin: 65px 108px;
  transition: transform var(--slow) var(--ease);
}
.open {
  transform: rotate(88deg);
}
</style>
