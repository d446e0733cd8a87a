<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Piece } from '#engine/games/family/schemas'
import { vAnnounce } from '#renderer/ui/announcer'
import UiButton from '#renderer/ui/UiButton.vue'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { keyOf } from '../draft/attack'
import { useDraft } from '../draft/store'
import ConfirmBar from '../panel/ConfirmBar.vue'
import OutlookFigures from '../panel/OutlookFigures.vue'
import PickTile from '../panel/PickTile.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import SeatName from '../panel/SeatName.vue'
import { useSay, useBoard } from '../context'
import { named, pieceList, placeName } from '../words'

const { board, play } = useBoard()
const draft = useDraft()
const { attack } = draft
const say = useSay()

const kindOf = (id: number): Piece['kind'] => at(board.view.pieces, id).kind
const listed = (pieces: Piece[]): ReturnType<typeof pieceList> =>
  pieceList(pieces.map(({ kind }) => kind))
const isOwn = ({ owner }: Piece): boolean => owner === board.view.seat

const toll = computed(() => {
  if (!attack.chosen || !attack.preview) return []
  const who = named(attack.chosen.rival)
  const { lost } = attack.preview
  const [own, theirs] = [lost.filter(isOwn), lost.filter((piece) => !isOwn(piece))]
  return [
    theirs.length > 0 && say('war.theyLose', { who, pieces: listed(theirs) }),
    attack.chosen.attack?.bossFlees && say('war.bossFlees', { who }),
    own.length > 0 && say('war.youLose', { pieces: listed(own) }),
    !attack.chosen.attack && say('war.liquidatorLeaves'),
  ].filter((sentence) => typeof sentence === 'string')
})
const warnings = computed(() => {
  if (attack.move && !attack.preview) return [say('refusals.lossesTooSmall')]
  const deserters = attack.preview?.deserters.filter(isOwn) ?? []
  return deserters.length > 0 ? [say('plan.deserters', { pieces: listed(deserters) })] : []
})
const why = computed(() =>
  attack.preview ? undefined : say(attack.move ? 'refusals.lossesTooSmall' : 'war.why'),
)
const hasTargets = computed(() => attack.options.length > 0)
const label = computed(() =>
  say(attack.move?.type === 'liquidate' ? 'war.liquidate' : 'war.attack'),
)
</script>

<template>
  <PromptPanel
    :title="say('war.title')"
    :help="attack.chosen ? undefined : say(hasTargets ? 'war.help' : 'war.done')"
    data-testid="attack-panel"
  >
    <div v-if="hasTargets" class="targets" data-coach="targets">
      <PickTile
        v-for="option in attack.options"
        :key="keyOf(option)"
        :pressed="option === attack.chosen"
        :data-strike="option.attack ? 'attack' : 'liquidation'"
        @click="attack.choose(option)"
      >
        <GameIcon v-if="option.attack" name="war" />
        <PieceFigure v-else kind="liquidator" />
        <span class="target">
          <SeatName :seat="option.rival" />
          {{
            option.attack
              ? say('war.odds', {
                  area: placeName(option.area),
                  own: option.attack.strength,
                  theirs: option.attack.rivalStrength,
                })
              : say('war.boss', { area: placeName(option.area) })
          }}
        </span>
      </PickTile>
    </div>
    <ConfirmBar
      :label="hasTargets ? label : undefined"
      :move="attack.move ?? undefined"
      :why
      :warnings
      danger
    >
      <template #preview>
        <div v-if="attack.chosen?.attack?.owed" class="row">
          <p class="note owed">{{ say('war.owed', { strength: attack.chosen.attack.owed }) }}</p>
          <PickTile
            v-for="id in attack.chosen.attack.expendable"
            :key="id"
            :pressed="attack.losses.includes(id)"
            :aria-label="say(`piece.${kindOf(id)}`)"
            :data-loss="kindOf(id)"
            @click="attack.toggleLoss(id)"
          >
            <PieceFigure :kind="kindOf(id)" :owner="board.view.seat" />
          </PickTile>
        </div>
        <OutlookFigures :now="draft.now" :outlook="attack.preview?.outlook ?? draft.now" />
        <p v-if="toll.length > 0" v-announce class="toll" data-testid="toll">
          {{ toll.join(' ') }}
        </p>
      </template>
      <UiButton
        :variant="hasTargets ? 'secondary' : 'primary'"
        guarded
        :disabled="board.busy"
        data-testid="end-turn"
        data-coach="end-turn"
        @click="play({ type: 'endTurn' })"
      >
        {{ say('plan.end') }}
      </UiButton>
    </ConfirmBar>
  </PromptPanel>
</template>

<style scoped>
.targets {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(8.5rem, 100%), 1fr));
  gap: 5px;
}

.targets > * {
  flex-direction: row;
  justify-content: start;
  gap: 5px;
}

.pick-tile {
  --piece: 1.3rem;
}

.targets .game-icon:first-child {
  color: var(--bad);
  font-size: 1.3rem;
}

.target {
  display: grid;
  min-width: 0;
  text-align: start;
}

.row {
  justify-content: center;
}

.owed {
  font-size: var(--small);
}

.toll {
  font-size: var(--small);
  line-height: 1.2;
  text-align: center;
}
</style>
