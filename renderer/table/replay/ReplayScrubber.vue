<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import UiButton from '../../ui/UiButton.vue'
import UiSlider from '../../ui/UiSlider.vue'

const playing = defineModel<boolean>('playing', { required: true })
defineProps<{
  position: number
  last: number
  /** What has just happened, for a screen reader. */
  sentence: string | undefined
}>()
const emit = defineEmits<{ go: [position: number] }>()
const { t } = useI18n()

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
    <UiSlider
      :model-value="position"
      :label="t('replay.scrubber')"
      :min="0"
      :max="last"
      :text="t('replay.position', { position, last })"
      @update:model-value="go"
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

.count {
  min-width: 4em;
  color: var(--text-soft);
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
  text-align: end;
  flex: none;
}
</style>
