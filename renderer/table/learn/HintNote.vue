<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { useI18n } from 'vue-i18n'
import type { BaseView, Typed } from '#engine/core/game'
import type { GameScreens } from '../contract'
import UiButton from '../../ui/UiButton.vue'
import type { Wording } from '../wording'
import TableNote from './TableNote.vue'

const props = defineProps<{
  screens: GameScreens
  view: BaseView
  events: readonly Typed[]
  wording: Wording
}>()
defineEmits<{ close: [] }>()
const { t } = useI18n()

const hint = computedAsync(() => props.screens.hint(props.view, props.events).catch(() => null))
</script>

<template>
  <TableNote :label="t('table.hint')" data-testid="hint">
    <p v-if="hint">
      <strong data-testid="advice">{{ wording.say(hint.advice) }}</strong>
      {{ wording.say(hint.reason) }}
    </p>
    <p v-else>{{ t(hint === null ? 'table.hintFailed' : 'table.thinking') }}</p>
    <template #button>
      <UiButton variant="quiet" icon="close" :label="t('ui.close')" @click="$emit('close')" />
    </template>
  </TableNote>
</template>

<style scoped>
strong {
  display: block;
  color: var(--accent);
}
</style>
