<script setup lang="ts">
import { computed, onUnmounted, watch, type Component } from 'vue'
import { STEPS, type Step } from '#engine/games/family/board'
import type { PromptOf } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import { useMapDraft } from '../map/draft'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay, useTable } from '../table'
import AssignStep from './AssignStep.vue'
import LaunderStep from './LaunderStep.vue'
import MuscleStep from './MuscleStep.vue'
import PurchaseStep from './PurchaseStep.vue'
import { stepState } from './steps'
import StepTile from './StepTile.vue'
import WarStep from './WarStep.vue'

const FORMS: Partial<Record<Step, Component>> = {
  muscle: MuscleStep,
  launder: LaunderStep,
  assign: AssignStep,
  war: WarStep,
}
const USUAL: Step[] = ['launder', 'assign', 'war']

const { prompt } = defineProps<{ prompt: PromptOf<'turn'> }>()
const { board, play } = useTable()
const draft = useMapDraft()
const say = useSay()

const tiles = computed(() =>
  STEPS.map((step) => ({ step, ...stepState(board.view, prompt, step) })),
)
const unfolded = computed(() => tiles.value.find(({ step }) => step === draft.step))
const form = computed(() => {
  const tile = unfolded.value
  return tile && !tile.why ? (FORMS[tile.step] ?? PurchaseStep) : ConfirmBar
})
const isSpent = computed(() => tiles.value.every(({ why }) => why))

// A step that has just been used up gives way to the next of those that every turn wants.
watch(unfolded, (now, before) => {
  if (!now?.why || now.step !== before?.step || before.why) return
  draft.step = tiles.value.find(({ step, why }) => USUAL.includes(step) && !why)?.step ?? null
})
watch(
  () => prompt.mustLaunder,
  (must) => must && (draft.step = 'launder'),
  { immediate: true },
)
onUnmounted(() => (draft.step = null))
</script>

<template>
  <PromptPanel :title="say('turn.title')">
    <div class="tiles" role="group" :aria-label="say('turn.steps')">
      <StepTile
        v-for="{ step, brief, why } in tiles"
        :key="step"
        :step
        :brief
        :shut="!!why"
        :pressed="step === draft.step"
      />
    </div>
    <p v-if="unfolded?.why" class="hindrance" role="status">{{ say(unfolded.why) }}</p>
    <p v-if="unfolded?.why || !unfolded" class="note">
      {{ say(unfolded ? `turn.about.${unfolded.step}` : isSpent ? 'turn.spent' : 'turn.help') }}
    </p>
    <component :is="form" :key="draft.step" v-bind="form === ConfirmBar ? {} : { prompt }">
      <UiButton
        :variant="isSpent ? 'primary' : 'secondary'"
        :disabled="board.busy"
        :why="prompt.mustLaunder ? say('turn.why.launderFirst') : undefined"
        data-testid="end-turn"
        data-coach="end-turn"
        @click="play({ type: 'endTurn' })"
      >
        {{ say('turn.end') }}
      </UiButton>
    </component>
  </PromptPanel>
</template>

<style scoped>
.hindrance {
  color: var(--bad);
}
</style>
