<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import UiButton from '../../ui/UiButton.vue'
import { vAnnounce } from '../../ui/announcer'
import type { GameScreens } from '../contract'

const WHOLE_MS = 90_000

const props = defineProps<{ screens: GameScreens }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()

const { slides, loadPicture } = props.screens.intro
const Picture = defineAsyncComponent(loadPicture)
const index = ref(0)
const playing = ref(true)
const words = computed(() => `games.${props.screens.rules.id}.intro.${slides[index.value]}`)

function next(): void {
  if (index.value === slides.length - 1) emit('close')
  else index.value++
}
watch(
  [playing, index],
  (_now, _was, onCleanup) => {
    if (!playing.value) return
    const timer = setTimeout(next, WHOLE_MS / slides.length)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<!-- How a game is played, in pictures. It fills its parent. -->
<template>
  <section class="intro-show" :aria-label="t('intro.title')" data-testid="intro">
    <div class="picture" aria-hidden="true">
      <Picture :key="index" class="drawing" :slide="slides[index]" />
    </div>
    <div v-announce.changes class="words">
      <h2>{{ t(`${words}.title`) }}</h2>
      <p>{{ t(`${words}.text`) }}</p>
    </div>
    <div class="controls">
      <UiButton
        variant="quiet"
        icon="left"
        :label="t('intro.previous')"
        :disabled="index === 0"
        @click="index--"
      />
      <UiButton
        variant="quiet"
        :icon="playing ? 'pause' : 'play'"
        :label="t(playing ? 'replay.pause' : 'replay.play')"
        @click="playing = !playing"
      />
      <UiButton variant="quiet" icon="right" :label="t('intro.next')" @click="next" />
      <span class="progress" aria-hidden="true">
        <i v-for="(slide, at) in slides" :key="slide" :class="{ seen: at <= index }" />
      </span>
      <UiButton size="small" @click="emit('close')">{{ t('table.skip') }}</UiButton>
    </div>
  </section>
</template>

<style scoped>
.intro-show {
  display: grid;
  grid-template: minmax(8rem, 1fr) auto auto / minmax(0, 1fr);
  gap: 0.6em;
  height: 100%;
}

.picture {
  display: grid;
  place-items: center;
  overflow: hidden;
  border: 2px solid var(--brass-600);
  border-radius: var(--radius-lg);
  background:
    repeating-conic-gradient(at 50% 105%, rgb(255 255 255 / 0.03) 0 4deg, transparent 0 8deg),
    radial-gradient(var(--felt-600), var(--felt-950));
  container-type: size;
}

/* A game draws on a sheet of 40 by 16 of these. */
.drawing {
  font-size: min(100cqw / 40, 100cqh / 16);
  animation: enter var(--slow) var(--ease);
}

.words {
  min-height: 5.6em;
  text-align: center;
}

h2 {
  font-size: 1.4em;
}

.controls,
.progress {
  display: flex;
  align-items: center;
}

.progress {
  flex: 1;
  gap: 0.2rem;
  margin-inline: 0.5rem;
}

i {
  flex: 1;
  height: 0.3rem;
  background: var(--line);
}

.seen {
  background: var(--brass-300);
}

@keyframes enter {
  from {
    opacity: 0;
    translate: 2em;
  }
}
</style>
