<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import UiIcon from '../../ui/UiIcon.vue'
import { useSecretsStore } from './store'

/** A shorter press is a tap, which leaves the cards up so that one finger can pick them. */
const HOLD_MS = 350

const { t } = useI18n()
const secrets = useSecretsStore()

function press(down: PointerEvent): void {
  secrets.peeking = true
  const listeners = new AbortController()
  function release({ timeStamp }: Event): void {
    listeners.abort()
    if (timeStamp - down.timeStamp > HOLD_MS) secrets.peeking = false
  }
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, release, { signal: listeners.signal })
}

// A key or a screen reader cannot hold, and sends a click with no press.
function click({ detail }: MouseEvent): void {
  if (detail === 0) secrets.peeking = true
}
</script>

<!--
  Lies over secret cards while the player keeps them face down. The cover stays in the page, unseen,
  during a peek: a touch ends on the element where it began, and must not pick the card beneath.
-->
<template>
  <div class="face-down" :class="{ covered: secrets.covered }">
    <div class="secret"><slot /></div>
    <button
      type="button"
      class="back"
      data-testid="face-down"
      @pointerdown="press"
      @touchend.prevent
      @contextmenu.prevent
      @click="click"
    >
      <UiIcon name="eye" /> {{ t('table.holdToLook') }}
    </button>
  </div>
</template>

<style scoped>
.face-down {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.secret {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

/* Hidden cards keep their room, so nothing moves, and a screen reader does not speak them. */
.covered .secret,
:not(.covered) > .back {
  visibility: hidden;
}

.back {
  position: absolute;
  inset: 3px;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  border: 3px double var(--brass-600);
  border-radius: var(--radius-lg);
  background: repeating-conic-gradient(#1a2c49 0 10deg, #13213a 0 20deg);
  color: var(--brass-200);
  font-weight: 600;
  touch-action: none;
}
</style>
