<script setup lang="ts">
import { dealsBrokenBy } from '#engine/games/family/promises'
import type { Move } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import { useSay, useBoard } from '../context'
import { termsOf } from '../words'

defineProps<{ move: Move }>()
const emit = defineEmits<{ insist: []; close: [] }>()
const { board } = useBoard()
const say = useSay()
</script>

<template>
  <UiDialog open :title="say('warning.betrayTitle')" @update:open="emit('close')">
    <p v-for="(deal, index) in dealsBrokenBy(board.view, move)" :key="index">
      {{ say(`warning.promise.${deal.promise}`, termsOf(deal)) }}
    </p>
    <template #actions>
      <UiButton
        variant="danger"
        :disabled="board.busy"
        data-testid="insist"
        @click="emit('insist')"
      >
        {{ say('warning.betray') }}
      </UiButton>
      <UiButton variant="primary" @click="emit('close')">{{ say('warning.back') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
p + p {
  margin-top: var(--space-2);
}
</style>
