<script setup lang="ts">
const ICONS = {
  cash: 'M0 5h24v14H0zM12 8a4 4 0 1 0 .01 0zM3 11v2h2v-2zm16 0v2h2v-2z',
  laundered:
    'M2 1h20v20h-2v2h-4v-2H8v2H4v-2H2zM12 5a6 6 0 1 0 .01 0zM12 8.500a2.5 2.5 0 1 0 .01 0z',
  treasury: 'M12 1l11 6v2H1V7zM3 10h4v9H3zm7 0h4v9h-4zm7 0h4v9h-4zM1 20h22v3H1z',
  gavel: 'M12 0l10 10-5 5L7 5zM9.5 9.500l3 3L3 22l-3-3zM11 20h13v4H11z',
  votes: 'M1 1h22v22H1zM3.5 3.5v17h17v-17zM5 12.5l2.5-2.5 3 3 6-7L19 8.3l-8.3 9.9z',
  cards: 'M9 1h14v19H9zM7 4v18h9l.3 1L5 24 1 5z',
  kept: 'M1 13l3.5-3.500L9 14 20 3l3.5 3.500L9 21z',
  broken:
    'M5.5 2 12 8.5 18.5 2 22 5.5 15.5 12l6.5 6.5-3.5 3.5-6.5-6.500L5.5 22 2 18.5 8.5 12 2 5.500z',
  shelter: 'M12 1l10 3v8c0 6-5 9-10 11C7 21 2 18 2 12V4z',
  move: 'M0 12l8-8v5h8V4l8 8-8 8v-5H8v5z',
  war: 'M12 0l2.5 7L21 3l-3 7 6 3-7 2 3 8-7-5-4 6-1-8-8 1 6-6-4-7 7 3z',
  crown: 'M0 5l6.500 6L12 2l5.500 9L24 5l-2.500 17h-19z',
  deal: 'M1 4h22L12 13zM1 7l11 9 11-9v13H1z',
}

defineProps<{ name: keyof typeof ICONS }>()
</script>

<template>
  <svg class="game-icon" viewBox="0 0 24 24" aria-hidden="true"><path :d="ICONS[name]" /></svg>
</template>

<style>
:where(.game-icon) {
  flex: none;
  width: 0.9em;
  height: 0.9em;
  overflow: visible;
  vertical-align: -0.1em;
  fill: currentColor;
  fill-rule: evenodd;
}
</style>
