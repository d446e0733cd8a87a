<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import UiButton from '../ui/UiButton.vue'
import FaceDownButton from './secrets/FaceDownButton.vue'

defineProps<{ title: string }>()
defineEmits<{ board: [] }>()
const { t } = useI18n()
</script>

<!-- Takes the slots of `TableBar`, less the caption: the television tells the story. -->
<template>
  <header class="hand-bar">
    <h1 class="sr-only">{{ title }}</h1>
    <div class="buttons">
      <slot name="lead" />
      <UiButton class="board" variant="quiet" size="small" icon="map" @click="$emit('board')">
        {{ t('table.showBoard') }}
      </UiButton>
      <FaceDownButton />
      <slot name="talk" />
      <slot name="aids" />
    </div>
    <slot name="status" />
  </header>
</template>

<style scoped>
.hand-bar {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  background: var(--felt-950);
}

.buttons {
  display: flex;
  align-items: center;
}

.buttons :deep(.ui-button) {
  font-size: 17px;
  outline-offset: -3px;
}

.board {
  margin-right: auto;
  padding-inline: 4px;
}

@media (min-aspect-ratio: 3/2) {
  .hand-bar {
    grid-template-columns: auto minmax(0, 1fr);
  }
}
</style>
