<script setup lang="ts">
import { computed } from 'vue'
import type { Typed } from '#engine/core/game'
import { type Narrator } from './narration'
import { isNote } from './seats/notes'
import SentenceText from './SentenceText.vue'

const props = defineProps<{ entry: Typed; narrator: Narrator }>()
const runs = computed(() => props.narrator.tell(props.entry))
</script>

<template>
  <li :class="{ note: isNote(entry) }"><SentenceText :runs /></li>
</template>

<style scoped>
li {
  padding-block: 0.35em;
  border-top: 1px solid rgb(217 176 90 / 0.12);
  color: var(--text-soft);
}

li:last-child {
  color: var(--text);
}

li.note {
  padding-left: 0.6em;
  border-left: 3px solid var(--brass-400);
  color: var(--accent);
}
</style>
