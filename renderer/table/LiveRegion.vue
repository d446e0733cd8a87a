<script setup lang="ts">
import { onUnmounted } from 'vue'
import { announcements, clearAnnouncements } from '../ui/announcer'

// Whoever takes a shared device next must not find the last player's lines.
onUnmounted(clearAnnouncements)
</script>

<template>
  <div class="sr-only" aria-live="polite" aria-relevant="additions" data-testid="announcements">
    <p v-for="{ id, text } in announcements" :key="id">{{ text }}</p>
  </div>
</template>
