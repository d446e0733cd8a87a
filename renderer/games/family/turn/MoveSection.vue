<script setup lang="ts">
import { computed } from 'vue'
import type { WhyClosed } from '#engine/games/family/planning/closed-steps'
import type { PlannedMove } from '#engine/games/family/planning/plan'
import UiButton from '#renderer/ui/UiButton.vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useDraft } from '../draft/store'
import { useSay, useBoard } from '../context'
import { placeName, words } from '../words'
import { vAnnounce } from '#renderer/ui/announcer'

const { moves, closed, isReturn } = defineProps<{
  moves: readonly PlannedMove[]
  closed: WhyClosed | undefined
  /** F25 */
  isReturn: boolean
}>()
const { board } = useBoard()
const draft = useDraft()
const say = useSay()

const help = computed(() => {
  const { held, targets } = draft.moves
  if (closed) return say(`plan.why.${closed}`)
  if (held && targets.length > 0) return say('move.held', { piece: words(`piece.${held.kind}`) })
  if (held) return say(isReturn ? 'refusals.bossLeadsReturn' : 'refusals.outOfReach')
  return say(isReturn ? 'move.return' : 'move.help')
})

function label({ kind, from, to }: PlannedMove): string {
  const piece = words(`piece.${kind}`)
  return say('move.takeBack', { piece, from: placeName(from), to: placeName(to) })
}

function takeBack(index: number): void {
  draft.plan.edit({ moves: moves.filter((_, other) => other !== index) })
}
</script>

<template>
  <p v-announce.changes class="note" :class="{ held: draft.moves.held }" data-testid="move-help">
    {{ help }}
  </p>
  <div v-if="moves.length > 0 && !board.asHand" class="row">
    <UiButton
      v-for="(move, index) in moves"
      :key="index"
      size="small"
      :label="label(move)"
      data-testid="planned-move"
      @click="takeBack(index)"
    >
      <PieceFigure :kind="move.kind" :owner="board.view.seat" />
      {{ say(placeName(move.to)) }}
      <UiIcon name="close" />
    </UiButton>
  </div>
</template>

<style scoped>
.row {
  --piece: 1.1rem;
}

.held {
  color: var(--accent);
}

.ui-button {
  gap: 0.3em;
  padding-inline: 0.4em;
  font-size: var(--text-xs);
}
</style>
