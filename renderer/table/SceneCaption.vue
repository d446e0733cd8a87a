<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Typed } from '#engine/core/game'
import type { Scene } from './contract'
import UiIcon from '../ui/UiIcon.vue'
import { lastSentences, type Narrator } from './narration'
import SentenceText from './SentenceText.vue'

const props = defineProps<{
  log: readonly Typed[]
  told: number
  narrator: Narrator
  scene: Scene | null
}>()
const emit = defineEmits<{ skip: []; log: [] }>()
const { t } = useI18n()

const runs = computed(() => {
  const [last] = lastSentences(props.narrator, props.log, props.told, 1)
  return last ? props.narrator.tell(last.entry) : []
})
</script>

<template>
  <button
    type="button"
    class="scene-caption"
    :class="{ playing: scene }"
    data-testid="caption"
    :data-playing="scene !== null"
    @click="scene ? emit('skip') : emit('log')"
  >
    <SentenceText class="sentence" :runs />
    <UiIcon :name="scene ? 'skip' : 'log'" :label="t(scene ? 'table.skip' : 'table.openLog')" />
    <span
      v-if="scene"
      :key="scene.id"
      class="fuse"
      :style="{ animationDuration: `${scene.duration}ms` }"
    />
  </button>
</template>

<style scoped>
.scene-caption {
  position: relative;
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;
  min-height: var(--tap);
  padding: 0 8px 0 12px;
  color: var(--text-soft);
  font-size: var(--caption, var(--text-sm));
  line-height: 1.2;
  text-align: start;
  outline-offset: -3px;
}

.playing {
  color: var(--text);
}

.sentence {
  display: -webkit-box;
  flex: 1;
  min-width: 0;
  /* Room for the accent of a capital. */
  padding-top: 0.15em;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

svg {
  color: var(--accent);
  font-size: 16px;
}

.fuse {
  position: absolute;
  inset: auto 0 0;
  height: 2px;
  background: var(--brass-400);
  transform-origin: left;
  animation: burn linear forwards;
}

@keyframes burn {
  to {
    transform: scaleX(0);
  }
}

@media (max-width: 23.5rem) {
  .scene-caption {
    font-size: var(--text-xs);
    line-height: 1.15;
  }

  .sentence {
    -webkit-line-clamp: 3;
  }
}
</style>
