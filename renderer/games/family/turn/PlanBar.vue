<script setup lang="ts">
import { computed } from 'vue'
import type { PlanPreview, Spoilt } from '#engine/games/family/planning/plan'
import UiButton from '#renderer/ui/UiButton.vue'
import { useDraft } from '../draft/store'
import ConfirmBar from '../panel/ConfirmBar.vue'
import OutlookFigures from '../panel/OutlookFigures.vue'
import { useSay, useBoard } from '../context'
import { money, pieceList, placeName, words } from '../words'

const { preview } = defineProps<{ preview: PlanPreview }>()
const { board } = useBoard()
const draft = useDraft()
const { plan } = draft
const say = useSay()

function describeSpoilt(spoilt: Spoilt): string {
  if (spoilt.step !== 'assign') return say(`plan.spoilt.${spoilt.step}`)
  const { kind, from, to } = spoilt.move
  const piece = words(`piece.${kind}`)
  return say('plan.spoilt.assign', { piece, from: placeName(from), to: placeName(to) })
}

const warnings = computed(() => {
  const { spoilt, deserters, launder, offered, draft: moves } = preview
  const { round, rounds } = board.view
  const staysOff = offered.assign === 'return' && moves.length === 0 && round < rounds
  const pieces = pieceList(deserters.map(({ kind }) => kind))
  return [
    ...new Set(spoilt.map(describeSpoilt)),
    ...(deserters.length > 0 ? [say('plan.deserters', { pieces })] : []),
    ...(staysOff ? [say('plan.staysOff')] : []),
    ...(launder.sum === 0 && launder.max > 0 ? [say('plan.noLaundering')] : []),
  ]
})
const attackable = computed(() => [...new Set(preview.attacks.map(({ area }) => area))])
const endLabel = computed(() => {
  const { steps, launder } = preview
  if (steps.some(({ type }) => type !== 'launder')) return say('plan.confirmAndEnd')
  return launder.sum > 0 ? say('plan.launderAndEnd', { sum: money(launder.sum) }) : say('plan.end')
})
const isMyTurn = computed(() => board.view.prompt?.kind === 'turn')
const isBusy = computed(() => board.busy || plan.isSending)
</script>

<template>
  <ConfirmBar :warnings>
    <template #preview>
      <OutlookFigures :now="draft.now" :outlook="preview.outlook" :attackable />
    </template>
    <UiButton
      icon="replay"
      :label="say('plan.undo')"
      :disabled="!plan.canUndo || plan.isSending"
      data-testid="undo"
      @click="plan.undo"
    />
    <p v-if="!isMyTurn" class="note waiting" data-testid="plan-ahead">{{ say('plan.waiting') }}</p>
    <template v-else>
      <UiButton
        :variant="attackable.length > 0 ? 'secondary' : 'primary'"
        guarded
        :disabled="isBusy"
        data-testid="end-turn"
        data-coach="end-turn"
        @click="plan.commit('end')"
      >
        {{ endLabel }}
      </UiButton>
      <UiButton
        v-if="attackable.length > 0"
        variant="primary"
        :disabled="isBusy"
        data-testid="to-attack"
        @click="plan.commit('attack')"
      >
        {{ say('plan.confirmAndAttack') }}
      </UiButton>
    </template>
  </ConfirmBar>
</template>

<style scoped>
.waiting {
  flex: 1 1 8rem;
  align-self: center;
  font-size: var(--small);
}

.ui-button:nth-child(2):nth-last-child(2),
.ui-button:nth-child(3) {
  flex-grow: 1;
  font-size: var(--text-sm);
}
</style>
