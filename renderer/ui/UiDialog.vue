<script setup lang="ts">
import { DialogContent, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useI18n } from 'vue-i18n'
import { useBackToClose } from './back-button'
import UiButton from './UiButton.vue'

const open = defineModel<boolean>('open', { required: true })
defineProps<{
  title: string
  wide?: boolean
  /** Keeps its full height whatever it holds, for content that changes while it is open. */
  tall?: boolean
}>()
const { t } = useI18n()
useBackToClose(
  () => open.value,
  () => (open.value = false),
)

// Starting on the dialog itself reads its title, and keeps a phone's keyboard down.
function focusFrame(event: Event): void {
  const frame = event.target as HTMLElement
  event.preventDefault()
  frame.focus({ preventScroll: true })
}
</script>

<!--
  The shade takes the clicks outside. Reka's own way, like a modal <dialog>, restyles the whole board
  beneath, and the latter would also silence the live region that reads out the game.
-->
<template>
  <DialogRoot v-model:open="open">
    <DialogPortal v-if="open">
      <div class="ui-dialog-layer">
        <div class="ui-dialog-shade" @click="open = false" @wheel.prevent />
        <DialogContent
          class="ui-dialog deco-frame"
          :class="{ wide, tall }"
          :aria-describedby="undefined"
          :disable-outside-pointer-events="false"
          @open-auto-focus="focusFrame"
          @interact-outside.prevent
        >
          <div class="ui-dialog-head">
            <DialogTitle>{{ title }}</DialogTitle>
            <UiButton variant="quiet" icon="close" :label="t('ui.close')" @click="open = false" />
          </div>
          <div class="ui-dialog-body" tabindex="0"><slot /></div>
          <div v-if="$slots.actions" class="ui-dialog-actions"><slot name="actions" /></div>
        </DialogContent>
      </div>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.ui-dialog-layer {
  position: relative;
  z-index: var(--z-dialog);
}

.ui-dialog-shade {
  position: fixed;
  inset: 0;
  background: rgb(3 9 7 / 0.72);
  touch-action: none;
}

.ui-dialog.deco-frame {
  --most: calc(100dvh - min(3rem, 5dvh));
  position: fixed;
  inset: 0;
  display: flex;
  flex-direction: column;
  width: min(30rem, 100vw);
  height: fit-content;
  max-height: var(--most);
  margin: auto;
  padding: 6px;
  border: 1px solid var(--brass-600);
  border-radius: var(--radius);
  background: var(--felt-800);
  box-shadow: var(--shadow-lg);
  animation: ui-dialog-rise var(--steady) var(--ease);
}

.ui-dialog.wide {
  width: min(54rem, 100vw);
}

.ui-dialog.tall {
  height: min(48rem, var(--most));
}

.ui-dialog-head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: calc(var(--tap) + 4px);
  padding: 4px 4px 0 min(var(--space-4), 4vw);
}

.ui-dialog-head h2 {
  min-width: 0;
}

.ui-dialog-body {
  position: relative;
  flex: 1 1 auto;
  min-height: 0;
  padding: var(--space-2) min(var(--space-4), 4vw) var(--space-4);
  overflow-y: auto;
  overscroll-behavior: contain;
  outline-offset: -3px;
}

.ui-dialog-actions {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: var(--space-2);
  margin-inline: min(var(--space-4), 4vw);
  padding-block: 12px;
  border-top: 1px solid var(--line);
}

@media (max-width: 34rem) {
  .ui-dialog.deco-frame {
    width: 100vw;
    margin-bottom: 0;
    border-radius: var(--radius) var(--radius) 0 0;
  }

  .ui-dialog-actions > * {
    flex: 1 1 auto;
  }
}

@keyframes ui-dialog-rise {
  from {
    translate: 0 1.5rem;
  }
}
</style>
