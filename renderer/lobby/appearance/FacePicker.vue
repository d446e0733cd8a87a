<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import { FACES, type Face, type Portrait } from '#engine/core/cast'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import UiIcon from '../../ui/UiIcon.vue'

const chosen = defineModel<Face>({ required: true })
defineProps<{
  /** Worn by others at the table. */
  taken?: readonly Portrait[]
}>()
const { t } = useI18n()
const name = useId()
</script>

<template>
  <fieldset>
    <legend class="eyebrow">{{ t('seats.face') }}</legend>
    <div class="faces">
      <label v-for="face in FACES" :key="face">
        <input
          v-model="chosen"
          type="radio"
          :name
          :value="face"
          :disabled="taken?.includes(face)"
          :aria-label="t(`seats.faces.${face}`)"
        />
        <PlayerPortrait :portrait="face" />
        <span v-if="face === chosen" class="tick"><UiIcon name="check" /></span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.faces {
  display: grid;
  grid-template-columns: repeat(4, minmax(var(--tap), 1fr));
  gap: 10px;
  margin-top: var(--space-2);
}

label {
  position: relative;
  justify-self: center;
  width: min(100%, 4.5rem, max(44px, 9dvh));
  aspect-ratio: 1;
}

input,
img {
  position: absolute;
  width: 100%;
  height: 100%;
  border-radius: 50%;
}

input {
  z-index: 1;
  appearance: none;
  cursor: pointer;
  outline-offset: 5px;
}

img {
  background: var(--felt-600);
  transition: background var(--quick);
}

input:checked + img {
  background: var(--brass-300);
  box-shadow:
    0 0 0 2px var(--felt-950),
    0 0 0 4px var(--brass-200);
}

input:disabled {
  cursor: not-allowed;
}

input:disabled + img {
  filter: grayscale(1);
  opacity: 0.25;
}

.tick {
  position: absolute;
  right: -4px;
  bottom: -4px;
  display: grid;
  place-items: center;
  width: 20px;
  height: 20px;
  border-radius: 50%;
  background: var(--cream);
  color: var(--ink);
  font-size: 11px;
}
</style>
