<script setup lang="ts">
import { computed } from 'vue'
import { dealsBrokenBy } from '#engine/games/family/promises'
import type { Move } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import { useMapDraft } from '../map/draft'
import { useSay, useTable } from '../table'
import { warnings } from './warnings'

const { move } = defineProps<{ move: Move }>()
const emit = defineEmits<{ insist: []; close: [] }>()
const { board } = useTable()
const draft = useMapDraft()
const say = useSay()

const betrays = computed(() => dealsBrokenBy(board.view, move).length > 0)
const answers = computed(() => {
  if (betrays.value) return { yes: 'betray', no: 'back' }
  if (move.type === 'stopStationing') return { yes: 'stopPlacing', no: 'keepPlacing' }
  return { yes: 'goOn', no: 'back' }
})
</script>

<template>
  <UiDialog
    open
    :title="say(betrays ? 'warning.betrayTitle' : 'warning.title')"
    @update:open="emit('close')"
  >
    <p v-for="(warning, index) in warnings(board.view, move, draft.moves)" :key="index">
      {{ say(warning) }}
    </p>
    <template #actions>
      <UiButton
        :variant="betrays ? 'danger' : 'secondary'"
        :disabled="board.busy"
        data-testid="insist"
        @click="emit('insist')"
      >
        {{ say(`warning.${answers.yes}`) }}
      </UiButton>
      <UiButton variant="primary" @click="emit('close')">{{
        say(`warning.${answers.no}`)
      }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
p + p {
  margin-top: var(--space-2);
}
</style>
