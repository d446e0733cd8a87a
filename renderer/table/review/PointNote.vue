<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import UiButton from '../../ui/UiButton.vue'
import TableNote from '../learn/TableNote.vue'
import type { Wording } from '../wording'
import type { ShownPoint } from './points'

defineProps<{ point: ShownPoint; wording: Wording; hasMovedOn: boolean }>()
defineEmits<{ back: [] }>()
const { t } = useI18n()
</script>

<template>
  <TableNote :label="t('review.note')" data-testid="point-note">
    <dl tabindex="0">
      <dt class="better">{{ t('review.advised') }}</dt>
      <dd>{{ point.advised.map(wording.say).join(' ') }}</dd>
      <dt>{{ t('review.played') }}</dt>
      <dd>{{ point.played.map(wording.say).join(' ') }}</dd>
    </dl>
    <template #button>
      <UiButton
        variant="quiet"
        icon="first"
        :label="t('review.backToPoint')"
        :disabled="!hasMovedOn"
        @click="$emit('back')"
      />
    </template>
  </TableNote>
</template>

<style scoped>
dl {
  max-height: max(6em, 20dvh);
  padding-block: 2px;
  overflow-y: auto;
}

dt {
  float: left;
  margin-right: 0.5em;
  color: var(--accent);
  font-weight: 600;
}

.better {
  color: var(--good);
}
</style>
