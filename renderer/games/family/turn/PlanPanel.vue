<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { PlanPreview } from '#engine/games/family/planning/plan'
import GameIcon from '../art/GameIcon.vue'
import { useDraft } from '../draft/store'
import PickTile from '../panel/PickTile.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay, useBoard } from '../context'
import { money } from '../words'
import HireSection from './HireSection.vue'
import LaunderSection from './LaunderSection.vue'
import MoveSection from './MoveSection.vue'
import PlanBar from './PlanBar.vue'

const { preview } = defineProps<{ preview: PlanPreview }>()
const { board } = useBoard()
const draft = useDraft()
const say = useSay()

const tabs = computed(() => {
  const { cashLeft, launder, plan } = preview
  const spent = at(board.view.cash, board.view.seat ?? 0) - cashLeft
  return [
    { section: 'hire', icon: 'cash', brief: spent > 0 ? money(spent) : '' },
    { section: 'launder', icon: 'laundered', brief: money(launder.sum) },
    { section: 'move', icon: 'move', brief: `${plan.moves.length || ''}` },
  ] as const
})
</script>

<template>
  <PromptPanel class="plan-panel" :title="say(board.view.prompt ? 'plan.title' : 'plan.ahead')">
    <div class="tabs" role="group" :aria-label="say('plan.parts')">
      <PickTile
        v-for="{ section, icon, brief } in tabs"
        :key="section"
        :pressed="section === draft.section"
        :data-section="section"
        @click="draft.section = section"
      >
        <span><GameIcon :name="icon" /> {{ say(`plan.${section}`) }}</span>
        <b v-if="brief">{{ brief }}</b>
      </PickTile>
    </div>
    <section :class="{ open: draft.section === 'hire' }">
      <h3 class="eyebrow">{{ say('plan.hire') }}</h3>
      <HireSection
        :plan="preview.plan"
        :offered="preview.offered"
        :closed="preview.closed"
        :cash-left="preview.cashLeft"
      />
    </section>
    <section :class="{ open: draft.section === 'launder' }">
      <LaunderSection v-bind="preview.launder" :closed="preview.closed.launder" />
    </section>
    <section :class="{ open: draft.section === 'move' }">
      <h3 class="eyebrow">{{ say('plan.move') }}</h3>
      <MoveSection
        :moves="preview.plan.moves"
        :closed="preview.closed.assign"
        :is-return="preview.offered.assign === 'return'"
      />
    </section>
    <PlanBar :preview />
  </PromptPanel>
</template>

<style scoped>
.tabs {
  position: sticky;
  top: 0;
  z-index: 1;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(3.4rem, 1fr));
  gap: 5px;
  background: var(--felt-900);
}

.tabs > * {
  gap: 0;
  padding: 2px;
  font-size: var(--text-sm);
}

.tabs :deep(.tick) {
  display: none;
}

.tabs > [aria-pressed='true'] {
  box-shadow: inset 0 -3px var(--brass-200);
}

.tabs b,
.tabs svg {
  color: var(--accent);
}

section {
  display: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
}

section.open {
  display: grid;
}

h3,
.plan-panel :deep(> .heading) {
  position: absolute;
  clip-path: inset(50%);
}

.plan-panel {
  padding-top: 4px;
}

/* A promise of peace matters after the plan, and must not push the tabs out of sight. */
.plan-panel :deep(> .slip) {
  order: 1;
}

@container board (max-width: 16rem) {
  .tabs svg {
    display: none;
  }
}

/* There is room for the whole plan at once. */
@container board (min-height: 42rem) and (min-aspect-ratio: 1.1) {
  .tabs {
    display: none;
  }

  section {
    display: grid;
  }

  h3,
  .plan-panel :deep(> .heading) {
    position: static;
    clip-path: none;
  }

  .plan-panel {
    gap: 6px;
    padding-top: 0;
  }
}
</style>
