<script setup lang="ts">
import { computed } from 'vue'
import UiButton from '#renderer/ui/UiButton.vue'
import GameIcon from '../art/GameIcon.vue'
import { useBoard, useSay } from '../context'
import { closeDeal, isDealOpen, openDeal } from './deal-draft'

const { board } = useBoard()
const say = useSay()

const why = computed(() => {
  const { standing } = board.view
  if (!standing) return say('refusals.noDealsNow')
  return standing.left === 0 && !isDealOpen.value ? say('refusals.tooManyOffers') : undefined
})
</script>

<template>
  <UiButton
    v-if="board.view.seat !== null && !board.view.result && !board.replay"
    class="deal-button"
    :aria-pressed="isDealOpen"
    :why
    data-testid="deal"
    data-coach="deal"
    @click="isDealOpen ? closeDeal() : openDeal()"
  >
    <GameIcon name="deal" />
    {{ say('deals.button') }}
  </UiButton>
</template>

<style scoped>
.deal-button {
  flex: none;
  flex-wrap: wrap;
  align-content: center;
  align-self: center;
  gap: 0 0.4em;
  padding: 0 0.7em;
  border-color: var(--brass-400);
  color: var(--accent);
  font-weight: 600;
}

@container board (max-width: 24rem) {
  .deal-button {
    flex-direction: column;
    padding: 0 10px;
    font-size: var(--text-sm);
  }
}
</style>
