<script setup lang="ts">
import { computed } from 'vue'
import { missingForLastRound } from '#engine/games/family/last-round'
import UiButton from '#renderer/ui/UiButton.vue'
import { useBoard, useSay } from '../context'
import { named } from '../words'

const { board, play } = useBoard()
const say = useSay()

const people = computed(() => board.players.flatMap(({ bot }, seat) => (bot ? [] : seat)))
const agreed = computed(() => board.view.lastRound.agreed.filter((s) => people.value.includes(s)))
const missing = computed(() => missingForLastRound(agreed.value, people.value))
const hasAgreed = computed(() => agreed.value.some((seat) => seat === board.view.seat))
/** Those who agree can become a majority without a move, when a bot takes over a seat. */
const decides = computed(() => missing.value <= (hasAgreed.value ? 0 : 1))
const action = computed(() => {
  if (decides.value) return 'call'
  return hasAgreed.value ? 'takeBack' : agreed.value.length > 0 ? 'agree' : 'ask'
})
</script>

<template>
  <div class="last-round-vote">
    <p v-if="agreed.length > 0" data-testid="last-round-asked">
      {{
        say('lastRound.asked', {
          who: agreed.map(named),
          count: agreed.length,
          round: board.view.round + 1,
        })
      }}
    </p>
    <p v-else-if="!decides" class="note">{{ say('lastRound.needs', { count: missing }) }}</p>
    <UiButton
      :variant="decides ? 'danger' : 'secondary'"
      size="small"
      guarded
      :disabled="board.busy"
      data-testid="last-round"
      @click="play({ type: 'lastRound', agree: action !== 'takeBack' })"
    >
      {{ say(`lastRound.${action}`, { round: board.view.round + 1 }) }}
    </UiButton>
    <slot />
  </div>
</template>

<style scoped>
.last-round-vote {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px 6px;
  font-size: var(--text-sm);
  line-height: 1.2;
}

p {
  flex: 1 1 100%;
}

.last-round-vote > :deep(.ui-button) {
  flex: 1 1 auto;
}
</style>
