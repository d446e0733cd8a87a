<script setup lang="ts">
import { ICONS, type IconName } from './icons'

defineProps<{
  name?: IconName
  /** In place of a name: a game's own filled path, on the grid of 512 that game-icons use. */
  path?: string
  /** Without one, the icon is decoration. */
  label?: string
}>()
</script>

<template>
  <svg
    class="ui-icon"
    :viewBox="name ? '0 0 24 24' : '0 0 512 512'"
    :role="label ? 'img' : undefined"
    :aria-label="label"
    :aria-hidden="!label"
  >
    <path v-if="name" class="stroke" :d="ICONS[name]" />
    <path v-else :d="path" />
  </svg>
</template>

<style scoped>
:where(.ui-icon) {
  flex: none;
  width: 1.25em;
  height: 1.25em;
  overflow: visible;
  vertical-align: -0.25em;
  fill: currentColor;
}

.stroke {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.9;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
