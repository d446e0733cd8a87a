<script setup lang="ts">
import { computed, ref } from 'vue'
import UiButton from '#renderer/ui/UiButton.vue'
import { useBoard, useSay } from '../context'
import LastRoundVote from './LastRoundVote.vue'

const { board } = useBoard()
const say = useSay()

/** It is put again when somebody else asks, and stays in the round's dialog meanwhile. */
const request = computed(() => {
  const { standing, lastRound, seat } = board.view
  const asking = lastRound.agreed.filter((other) => !board.players[other]?.bot)
  const isOpen = standing?.lastRound && asking.length > 0 && !asking.some((s) => s === seat)
  return isOpen ? `${seat}: ${asking}` : undefined
})
const dismissed = ref<string>()
</script>

<template>
  <LastRoundVote v-if="request && request !== dismissed" class="paper request">
    <UiButton size="small" @click="dismissed = request">{{ say('lastRound.notNow') }}</UiButton>
  </LastRoundVote>
</template>

<style scoped>
.request {
  margin-block: 2px;
  padding: 5px var(--space-2);
  border-left: 4px solid var(--oxblood);
}
</style>
