<script setup lang="ts">
import { ref } from 'vue'
import type { Player } from '#engine/protocol/host-messages'
import type { Words } from '#renderer/table/contract'
import UiDialog from '#renderer/ui/UiDialog.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import { useSay } from '../context'
import { placeName } from '../words'
import MapSigns from './MapSigns.vue'
import { SPOTS } from './spots'

/** `descriptions` are in the order of `SPOTS`. */
const { players } = defineProps<{ descriptions: Words[][]; players: readonly Player[] }>()
const say = useSay(() => players)
const isOpen = ref(false)
</script>

<!-- The key in the map's corner. It opens the whole map in words. -->
<template>
  <button
    type="button"
    class="map-key"
    aria-haspopup="dialog"
    :aria-label="say('map.asList')"
    data-testid="map-key"
    @click="isOpen = true"
  >
    <UiIcon name="info" />
  </button>
  <UiDialog v-if="isOpen" v-model:open="isOpen" :title="say('map.asList')" wide>
    <MapSigns />
    <div class="spots">
      <div v-for="(spot, index) in SPOTS" :key="spot">
        <h3>{{ say(placeName(spot)) }}</h3>
        <p v-for="(line, place) in descriptions[index]" :key="place">{{ say(line) }}</p>
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.map-key {
  position: absolute;
  top: 0;
  left: 0;
  width: max(var(--tap), 3.4em);
  height: max(var(--tap), 3.4em);
  color: var(--accent);
  outline-offset: -3px;
  cursor: help;
}

svg {
  font-size: max(18px, 1.5em);
}

.spots {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
  gap: var(--space-4);
  margin-top: var(--space-3);
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

h3 {
  color: var(--accent);
}
</style>
