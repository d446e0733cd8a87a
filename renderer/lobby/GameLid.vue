<script setup lang="ts">
import type { GameEntry } from '../table/contract'

defineProps<{ game: GameEntry }>()
</script>

<template>
  <div class="game-lid"><component :is="game.Cover" /></div>
</template>

<style>
:where(.game-lid) {
  position: relative;
  aspect-ratio: 8 / 5;
  overflow: hidden;
}

.game-lid > * {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
