<script setup lang="ts">
import { computed, onUnmounted, watch, type Component } from 'vue'
import { STEPS, type Step } from '../../../../engine/games/family/board'
import type { PromptOf } from '../../../../engine/games/family/schemas'
import UiButton from '../../../ui/UiButton.vue'
import UiIcon from '../../../ui/UiIcon.vue'
import CardFace from '../art/CardFace.vue'
import type { Figure } from '../art/figures'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useMapDraft } from '../map/draft'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PickTile from '../panel/PickTile.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay, useTable } from '../table'
import AssignStep from './AssignStep.vue'
import LaunderStep from './LaunderStep.vue'
import MuscleStep from './MuscleStep.vue'
import PurchaseStep from './PurchaseStep.vue'
import { stepState } from './steps'
import WarStep from './WarStep.vue'

const FORMS: Partial<Record<Step, Component>> = {
  muscle: MuscleStep,
  launder: LaunderStep,
  assign: AssignStep,
  war: WarStep,
}
const USUAL: Step[] = ['launder', 'assign', 'war']
const FIGURES: Partial<Record<Step, Figure>> = {
  lieutenants: 'lieutenant',
  muscle: 'redMuscle',
  liquidator: 'liquidator',
  auditor: 'auditor',
}

const { prompt } = defineProps<{ prompt: PromptOf<'turn'> }>()
const { board, play } = useTable()
const draft = useMapDraft()
const say = useSay()

const tiles = computed(() =>
  STEPS.map((step) => ({ step, figure: FIGURES[step], ...stepState(board.view, prompt, step) })),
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
    <div class="tiles steps" role="group" :aria-label="say('turn.steps')">
      <PickTile
        v-for="{ step, figure, brief, why } in tiles"
        :key="step"
        :class="{ shut: why }"
        :pressed="step === draft.step"
        :data-step="step"
        :data-open="!why"
        :data-coach="`step-${step}`"
        @click="draft.step = step"
      >
        <span class="emblem">
          <PieceFigure v-if="figure" :kind="figure" />
          <CardFace v-else-if="step === 'official'" card="official10" />
          <GameIcon
            v-else
            :name="step === 'launder' ? 'laundered' : step === 'war' ? 'war' : 'move'"
          />
          <UiIcon v-if="why" name="lock" :label="say('turn.shut')" />
          <span v-else-if="brief" class="brief">{{ brief }}</span>
        </span>
        <b>{{ say(`step.${step}`) }}</b>
      </PickTile>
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
.steps > * {
  padding-inline: 0;
}

.steps b {
  font-size: 0.6875rem;
  font-weight: 500;
}

.emblem {
  --piece: 1.25rem;
  --card: 1.1rem;
  display: flex;
  align-items: center;
  gap: 3px;
  height: 1.6rem;
  color: var(--accent);
}

.emblem .game-icon {
  font-size: 1.2rem;
}

.brief {
  font-size: 0.6875rem;
  font-weight: 600;
  white-space: nowrap;
}

.shut:not([aria-pressed='true']) {
  border-color: var(--line);
  border-style: dashed;
  background: none;
  color: var(--text-soft);
}

.shut .emblem {
  opacity: 0.55;
}

.hindrance {
  color: var(--bad);
}
</style>
