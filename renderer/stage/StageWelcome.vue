<script setup lang="ts">
import { shallowRef, watch, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PartyPerson } from '#engine/protocol/party-view'
import { useTableStore } from '../connection/table-store'
import { useSound } from '../table/sound'
import { isolated } from '../table/wording'
import PlayerPortrait from '../ui/PlayerPortrait.vue'

const SHOWN_MS = 2600

const { t } = useI18n()
const store = useTableStore()
const sound = useSound()

const arrivals = shallowRef<PartyPerson[]>([])
const known = new Set(store.party?.people.map(({ id }) => id))
watch(
  () => store.party?.people ?? [],
  (people) => {
    const newcomers = people.filter(({ id }) => !known.has(id))
    for (const { id } of newcomers) known.add(id)
    if (newcomers.length > 0) arrivals.value = [...arrivals.value, ...newcomers]
  },
)
watch(
  () => arrivals.value[0],
  (first) => first && sound('turn'),
)
watchEffect((onCleanup) => {
  if (arrivals.value.length === 0) return
  const timer = setTimeout(() => (arrivals.value = arrivals.value.slice(1)), SHOWN_MS)
  onCleanup(() => clearTimeout(timer))
})
</script>

<!-- Greets each arrival in turn, clear of the QR code that the next one is scanning. -->
<template>
  <div class="stage-welcome" role="status">
    <p v-if="arrivals[0]" :key="arrivals[0].id" class="deco-frame" data-testid="welcome">
      <PlayerPortrait :portrait="arrivals[0].portrait" size="8rem" />
      <span>{{ t('stage.welcome', { name: isolated(arrivals[0].name) }) }}</span>
    </p>
  </div>
</template>

<style scoped>
.stage-welcome {
  position: fixed;
  inset: 0 2rem 3rem 40%;
  z-index: var(--z-bubble);
  display: grid;
  place-content: center;
  pointer-events: none;
}

p {
  display: flex;
  align-items: center;
  gap: 1.5rem;
  padding: 1.3rem 2.2rem;
  border-radius: var(--radius-lg);
  background: var(--felt-950);
  box-shadow: 0 0 4rem var(--brass-600);
  color: var(--accent);
  font: 400 2.8rem / 1.15 var(--font-title);
  overflow-wrap: anywhere;
  animation: arrive var(--slow) var(--ease);
}

@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.5;
  }
}
</style>
