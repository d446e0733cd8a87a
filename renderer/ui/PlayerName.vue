<script setup lang="ts">
import { displayName } from '../locales/names'

defineProps<{ name: string }>()
</script>

<template>
  <bdi class="player-name" translate="no">{{ displayName(name) }}</bdi>
</template>

<style>
:where(.player-name) {
  display: inline-block;
  min-width: 0;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  vertical-align: bottom;
  white-space: nowrap;
}
</style>
