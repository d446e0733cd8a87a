<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import TableNote from '../learn/TableNote.vue'
import type { Wording } from '../wording'
import type { ShownPoint } from './points'

defineProps<{ point: ShownPoint; wording: Wording }>()
const { t } = useI18n()
</script>

<template>
  <TableNote :label="t('review.note')" data-testid="point-note">
    <dl>
      <dt>{{ t('review.played') }}</dt>
      <dd>{{ point.played.map(wording.say).join(' ') }}</dd>
      <dt class="better">{{ t('review.advised') }}</dt>
      <dd>{{ point.advised.map(wording.say).join(' ') }}</dd>
    </dl>
  </TableNote>
</template>

<style scoped>
dl {
  padding: 2px var(--space-2) 2px 0;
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
