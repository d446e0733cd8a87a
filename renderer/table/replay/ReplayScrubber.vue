<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import UiButton from '../../ui/UiButton.vue'
import UiSlider from '../../ui/UiSlider.vue'

const playing = defineModel<boolean>('playing', { required: true })
const props = defineProps<{
  position: number
  last: number
  /** The positions of the game's stories, in order. */
  marks: readonly number[]
  /** What has just happened, for a screen reader. */
  sentence: string | undefined
}>()
const emit = defineEmits<{ go: [position: number] }>()
const { t } = useI18n()

const nextMark = computed(() => props.marks.find((mark) => mark > props.position) ?? props.marks[0])

// The button that opened the replay has gone, and the keyboard's place with it.
const play = useTemplateRef('play')
onMounted(() => (play.value?.$el as HTMLElement).focus())

function go(position: number): void {
  playing.value = false
  emit('go', position)
}
</script>

<template>
  <div class="replay-scrubber">
    <UiButton
      variant="quiet"
      icon="left"
      :label="t('replay.previous')"
      :disabled="position === 0"
      @click="go(position - 1)"
    />
    <UiButton
      ref="play"
      variant="primary"
      :icon="playing ? 'pause' : 'play'"
      :label="t(playing ? 'replay.pause' : 'replay.play')"
      @click="playing = !playing"
    />
    <UiButton
      variant="quiet"
      icon="right"
      :label="t('replay.next')"
      :disabled="position === last"
      @click="go(position + 1)"
    />
    <div class="track">
      <UiSlider
        :model-value="position"
        :label="t('replay.scrubber')"
        :min="0"
        :max="last"
        :text="t('replay.position', { position, last })"
        @update:model-value="go"
      />
      <i
        v-for="mark in marks"
        :key="mark"
        :style="{ '--at': mark / last }"
        data-testid="story-mark"
      />
    </div>
    <UiButton
      v-if="nextMark !== undefined"
      variant="quiet"
      icon="crown"
      :label="t('replay.nextStory')"
      @click="go(nextMark)"
    />
    <span class="count" aria-hidden="true">{{ position }}/{{ last }}</span>
    <p class="sr-only" aria-live="polite">{{ sentence }}</p>
  </div>
</template>

<style scoped>
.replay-scrubber {
  position: relative;
  display: flex;
  align-items: center;
  padding: 4px 12px 4px 0;
  border-top: 1px solid var(--brass-600);
  background: var(--felt-950);
}

button {
  font-size: 16px;
}

.track {
  position: relative;
  display: flex;
  flex: 1;
  min-width: var(--tap);
}

/* Half a thumb in from either end, as the slider's own range is. */
i {
  position: absolute;
  top: 1px;
  left: calc(8px + (100% - 24px) * var(--at));
  width: 8px;
  height: 8px;
  background: var(--bad);
  rotate: 45deg;
  pointer-events: none;
}

@media (max-width: 26rem) {
  .count {
    display: none;
  }
}

.count {
  min-width: 4em;
  color: var(--text-soft);
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
  text-align: end;
  flex: none;
}
</style>
