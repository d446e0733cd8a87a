<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BaseView, Typed } from '#engine/core/game'
import type { GameScreens } from '../contract'
import UiButton from '../../ui/UiButton.vue'
import type { Wording } from '../wording'
import { useHint } from './hint'
import TableNote from './TableNote.vue'

const props = defineProps<{
  screens: GameScreens
  view: BaseView
  events: readonly Typed[]
  wording: Wording
}>()
defineEmits<{ close: [] }>()
const { t } = useI18n()

const { adviser } = props.screens
const hint = useHint(adviser, () => ({ view: props.view, events: props.events }))
const advice = computed(() => adviser.moves(hint.value?.moves ?? [], props.view))
</script>

<template>
  <TableNote :label="t('table.hint')" data-testid="hint">
    <p v-if="hint" tabindex="0" :class="{ long: advice.length > 2 }">
      <strong data-testid="advice">{{ advice.map(wording.say).join(' ') }}</strong>
      {{ wording.say(adviser.reason(hint.reason)) }}
    </p>
    <p v-else>{{ t(hint === null ? 'table.hintFailed' : 'table.thinking') }}</p>
    <template #button>
      <UiButton variant="quiet" icon="close" :label="t('ui.close')" @click="$emit('close')" />
    </template>
  </TableNote>
</template>

<style scoped>
p {
  max-height: max(7em, 22dvh);
  overflow-y: auto;
}

strong {
  display: block;
  color: var(--accent);
}

.long strong {
  font-weight: 500;
}
</style>
