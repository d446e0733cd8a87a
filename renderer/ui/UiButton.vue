<script setup lang="ts">
import type { IconName } from './icons'
import { vGuard } from './tap-guard'
import { vExplain } from './tip'
import UiIcon from './UiIcon.vue'

const { variant = 'secondary', ...props } = defineProps<{
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger'
  size?: 'small' | 'large'
  icon?: IconName
  /** The name of a button that shows only its icon. */
  label?: string
  disabled?: boolean
  /** Why it cannot be pressed. Disables it, and shows on tap, hover and focus. */
  why?: string
  submit?: boolean
  /** Its tap cannot be taken back: see `tap-guard.ts`. Primary and danger buttons always are. */
  guarded?: boolean
}>()
const emit = defineEmits<{ click: [event: MouseEvent] }>()

// A disabled button stays focusable, so that it can say why and the keyboard keeps its place.
function press(event: MouseEvent): void {
  if (props.disabled || props.why) event.preventDefault()
  else emit('click', event)
}
</script>

<template>
  <button
    v-explain.tap="why"
    v-guard="guarded || variant === 'primary' || variant === 'danger'"
    class="ui-button"
    :class="[variant, size, { bare: !$slots.default }]"
    :type="submit ? 'submit' : 'button'"
    :aria-label="label"
    :title="label"
    :aria-disabled="disabled || !!why || undefined"
    @click="press"
  >
    <UiIcon v-if="icon" :name="icon" />
    <slot />
  </button>
</template>

<style>
:where(.ui-button) {
  position: relative;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
  min-width: var(--tap);
  max-width: 100%;
  min-height: var(--tap);
  padding: 0.3em 1em;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--well);
  color: var(--text);
  font-weight: 500;
  line-height: 1.15;
  letter-spacing: 0.02em;
}

:where(.ui-button.small) {
  padding-inline: 0.65em;
  font-size: var(--text-sm);
}

:where(.ui-button.large) {
  min-height: 3.375rem;
  font-size: var(--text-lg);
}

:where(.ui-button.bare) {
  flex: none;
  padding: 0;
}

:where(.ui-button.primary) {
  border-color: var(--brass-800);
  background: var(--brass-plate) var(--brass-400);
  box-shadow:
    inset 0 0 0 1px rgb(255 248 220 / 0.55),
    var(--shadow);
  color: var(--ink);
  font-weight: 600;
}

:where(.ui-button.danger) {
  border-color: #d2695c;
  background: var(--oxblood);
  color: var(--cream);
  font-weight: 600;
}

:where(.ui-button.quiet) {
  border-color: transparent;
  background: none;
  color: var(--accent);
}

.ui-button[aria-pressed='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 -3px var(--accent);
}

.ui-button.secondary[aria-pressed='true'] {
  --text-soft: var(--ink-soft);
  --accent: var(--oxblood);
  border-color: var(--brass-600);
  background: var(--cream);
  box-shadow: inset 0 0 0 1px var(--brass-600);
  color: var(--ink);
}

.ui-button[aria-disabled] {
  border-color: var(--line);
  background: none;
  box-shadow: none;
  color: var(--text-soft);
  opacity: 0.75;
  cursor: not-allowed;
}

.ui-button.quiet[aria-disabled] {
  border-color: transparent;
  opacity: 0.5;
}

.ui-button:not([aria-disabled]):active {
  box-shadow: inset 0 0 0 100px rgb(0 0 0 / 0.15);
}

@media (hover: hover) {
  .ui-button:not([aria-disabled], [aria-pressed='true'], :active):hover {
    box-shadow: inset 0 0 0 100px rgb(255 240 200 / 0.14);
  }
}
</style>
