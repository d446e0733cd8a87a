<script setup lang="ts">
import { ref } from 'vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import GameIcon from '../art/GameIcon.vue'
import SuitMark from '../art/SuitMark.vue'
import { useSay, useTable } from '../table'
import { placeName } from '../words'
import { survey, type Spot } from './survey'

defineProps<{ spots: readonly Spot[] }>()
const { board } = useTable()
const say = useSay()
const listed = ref(false)
</script>

<!-- The key in the map's corner. It opens the whole map in words. -->
<template>
  <button
    type="button"
    class="map-key"
    aria-haspopup="dialog"
    data-testid="map-key"
    @click="listed = true"
  >
    <span class="sr-only">{{ say('map.asList') }}</span>
    <UiIcon class="brief" name="info" />
    <span class="signs" aria-hidden="true">
      <GameIcon name="votes" />{{ say('map.signs.votes') }} <SuitMark suit="heists" />{{
        say('map.signs.base')
      }}
      <GameIcon class="border" name="move" />{{ say('map.signs.border') }}
    </span>
  </button>
  <UiDialog v-model:open="listed" :title="say('map.asList')" wide>
    <p class="key">{{ say('map.key') }}</p>
    <div class="gazetteer">
      <div v-for="spot in spots" :key="spot">
        <h3>{{ say(placeName(spot)) }}</h3>
        <p v-for="(line, index) in survey(board.view, spot)" :key="index">{{ say(line) }}</p>
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.map-key {
  position: absolute;
  top: 0;
  left: 0;
  min-width: var(--tap);
  min-height: var(--tap);
  outline-color: var(--ink);
  outline-offset: -3px;
  cursor: help;
}

.brief {
  font-size: 18px;
}

.signs {
  display: none;
  grid-template-columns: 1.25em auto;
  place-items: center start;
  gap: 0.1em 0.45em;
  margin: 1.1em;
  padding: 0.35em 0.7em;
  border: 0.25em double var(--ink-soft);
  background: #eef0dd;
  font-size: 0.75em;
  font-weight: 500;
}

.signs .game-icon {
  width: 100%;
  font-size: 1.2em;
}

.border {
  color: #6d1a1c;
}

@container (min-width: 480px) {
  .brief {
    display: none;
  }

  .signs {
    display: grid;
  }
}

.key {
  margin-bottom: var(--space-3);
  color: var(--text-soft);
}

.gazetteer {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
  gap: var(--space-4);
}

h3 {
  color: var(--accent);
}
</style>
