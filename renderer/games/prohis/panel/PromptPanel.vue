<script setup lang="ts">
import { computed, ref, watch, watchEffect } from 'vue'
import type { Move, View } from '#engine/games/prohis/schemas'
import { announce } from '#renderer/ui/announcer'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import { confirmation, optionsFor } from '../draft'
import { useDraft } from '../draft-store'
import { useSay } from '../words'

const { view, busy } = defineProps<{ view: View; busy: boolean }>()
const emit = defineEmits<{ move: [move: Move] }>()
const chosen = useDraft()
const say = useSay()

const state = computed(() => confirmation(view, chosen.value))

// The question itself is read out with the news. This is what follows from the player's choice.
const hasChosen = computed(
  () => chosen.value || (view.prompt?.kind === 'checkpoint' && view.prompt.chosen),
)
watch(() => (hasChosen.value ? say(state.value.note) : ''), announce)

const waveNext = ref(false)
watchEffect(
  () => {
    if (!waveNext.value || busy || view.prompt?.kind !== 'checkpoint') return
    waveNext.value = false
    emit('move', { type: 'wave' })
  },
  { flush: 'post' },
)
</script>

<!--
  Every move leaves by the one button, which never goes away. So the keyboard keeps its place, and
  the second half of a double tap finds a new prompt with nothing drafted.
-->
<template>
  <div
    class="panel"
    :class="{ idle: !view.prompt }"
    role="group"
    :aria-label="say('yourMove')"
    data-coach="actions"
  >
    <p class="note">{{ say(state.note) }}</p>
    <div class="options">
      <UiButton
        v-for="option in optionsFor(view)"
        :key="option.draft.type"
        :data-option="option.draft.type"
        :aria-pressed="chosen?.type === option.draft.type"
        :why="option.whyNot && say(option.whyNot)"
        @click="chosen?.type === option.draft.type || (chosen = option.draft)"
      >
        {{ say(`option.${option.draft.type}`) }}
      </UiButton>
      <UiSwitch v-if="!view.prompt || waveNext" v-model="waveNext" :label="say('waveNext')" />
    </div>
    <UiButton
      class="confirm"
      variant="primary"
      :icon="state.move && 'check'"
      data-testid="confirm"
      :why="state.move ? (busy ? say('whyNot.busy') : undefined) : say(state.note)"
      @click="state.move && emit('move', state.move)"
    >
      {{ say(state.label) }}
    </UiButton>
  </div>
</template>

<style scoped>
.panel {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  gap: 4px;
  padding: 4px 6px 6px;
  font-size: var(--text-sm);
}
.note {
  display: grid;
  flex: 1 0 100%;
  align-items: center;
  min-height: 2.4em;
  line-height: 1.2;
  text-align: center;
}
.options {
  display: flex;
  flex: 2 1 auto;
  flex-wrap: wrap;
  gap: 4px;
}
.options:empty {
  display: none;
}
.options > * {
  flex: 1 1 auto;
  padding: 0 0.3em;
}
.options .ui-switch {
  gap: 4px;
  width: 12em;
  line-height: 1.15;
}
.idle .note {
  color: var(--text-soft);
}
.confirm {
  flex: 1 1 6.5em;
  /* Two lines fit in the height of one, or a long label would resize the road. */
  padding: 0 0.3em;
}
.confirm[aria-disabled] {
  border-style: dashed;
}
.confirm :deep(svg) {
  display: none;
}

@container board (35rem <= width < 42rem) and (max-height: 33.99rem) {
  .panel {
    flex-wrap: nowrap;
    align-items: center;
    padding-block: 3px;
    font-size: var(--text-xs);
  }
  .note {
    flex: 1 1 0;
  }
  .options,
  .confirm {
    flex-grow: 0;
    font-size: var(--text-sm);
  }
}
@container board (min-height: 40rem) or ((min-width: 46rem) and (min-height: 34rem)) {
  .panel {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
    font-size: var(--text-md);
  }
}
/* Room for the longest note, or the road would be laid out anew as cards are picked. */
@container board (min-height: 42rem) and (max-width: 45.99rem) {
  .note {
    min-height: 3.6em;
  }
}
@container board (min-width: 46rem) and (min-height: 34rem) {
  .options {
    gap: var(--space-2);
  }
  .panel {
    margin-block: var(--space-3) var(--space-2);
    padding: var(--space-1) var(--space-3) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: rgb(0 0 0 / 0.35);
    font-size: max(var(--text-md), 2cqh);
  }
  .panel:not(.idle) {
    border-color: var(--brass-400);
  }
  .confirm {
    flex-basis: 100%;
  }
  .confirm :deep(svg) {
    display: block;
  }
}
</style>
