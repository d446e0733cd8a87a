<script setup lang="ts">
import type { Step } from '#engine/games/family/board'
import UiIcon from '#renderer/ui/UiIcon.vue'
import CardFace from '../art/CardFace.vue'
import type { Figure } from '../art/figures'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useMapDraft } from '../map/draft'
import PickTile from '../panel/PickTile.vue'
import { useSay } from '../table'

const FIGURES: Partial<Record<Step, Figure>> = {
  lieutenants: 'lieutenant',
  muscle: 'redMuscle',
  liquidator: 'liquidator',
  auditor: 'auditor',
}

const { step } = defineProps<{
  step: Step
  brief: string | undefined
  shut: boolean
  pressed: boolean
}>()
const draft = useMapDraft()
const say = useSay()
const figure = FIGURES[step]
</script>

<template>
  <PickTile
    :class="{ shut }"
    :pressed
    :data-step="step"
    :data-open="!shut"
    :data-coach="`step-${step}`"
    @click="draft.step = step"
  >
    <span class="emblem">
      <PieceFigure v-if="step === 'muscle'" class="behind" kind="blueMuscle" />
      <PieceFigure v-if="figure" :kind="figure" />
      <CardFace v-else-if="step === 'official'" card="official10" />
      <GameIcon v-else :name="step === 'launder' ? 'laundered' : step === 'war' ? 'war' : 'move'" />
      <UiIcon v-if="shut" name="lock" :label="say('turn.shut')" />
      <span v-else-if="brief" class="brief">{{ brief }}</span>
    </span>
    <b>{{ say(`step.${step}`) }}</b>
  </PickTile>
</template>

<style scoped>
.pick-tile {
  padding-inline: 0;
}

b {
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

.behind {
  margin-right: -0.9rem;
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
</style>
