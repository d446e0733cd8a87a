<script setup lang="ts">
import { computed } from 'vue'
import type { Event } from '#engine/games/prohis/schemas'
import UiIcon from '#renderer/ui/UiIcon.vue'
import { useSay } from '../words'

/** From here on the end is a round or two away. */
const FEW = 10

const { left, events } = defineProps<{ left: number; events: readonly Event[] }>()
const say = useSay()

const gone = computed(
  () => events.filter((it) => it.type === 'drewBlind' || (it.type === 'took' && it.refill)).length,
)
</script>

<!-- The deck laid out in a line that shortens, since the game ends when it does. -->
<template>
  <div class="deck-clock" :class="{ few: left <= FEW }" data-testid="deck-clock">
    <p><UiIcon name="hourglass" /> {{ say('stage.clock', { count: left }) }}</p>
    <div class="cards" aria-hidden="true">
      <i v-for="card in left + gone" :key="card" :class="{ gone: card > left }" />
    </div>
  </div>
</template>

<style scoped>
.deck-clock {
  display: flex;
  align-items: center;
  gap: 1rem;
  color: var(--accent);
  font-size: 1.15rem;
  font-weight: 600;
}
.few {
  color: var(--bad);
}
p {
  display: flex;
  align-items: center;
  gap: 0.3em;
  white-space: nowrap;
}
.cards {
  display: flex;
  flex: 1;
  gap: 0.12rem;
  height: 1.3rem;
}
i {
  flex: 1;
  border-radius: 0.1rem;
  background: currentColor;
  transition: opacity var(--slow);
}
.gone {
  opacity: 0.13;
}
</style>
