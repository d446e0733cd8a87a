<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import FaceDown from '#renderer/table/secrets/FaceDown.vue'
import FeelingMark from '#renderer/ui/FeelingMark.vue'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import UiExplain from '#renderer/ui/UiExplain.vue'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { openDeal } from '../deals/deal-draft'
import PlayingCard from '../panel/PlayingCard.vue'
import { useSay, useBoard } from '../context'
import { money } from '../words'
import { figuresOf } from './figures'
import { displayName } from '#renderer/locales/names'

const COUNTS = ['laundered', 'cash', 'rackets', 'officials', 'kept', 'broken'] as const

const { seat } = defineProps<{ seat: Seat }>()
const emit = defineEmits<{ close: [] }>()
const { board } = useBoard()
const say = useSay()

const player = computed(() => at(board.players, seat))
const figures = computed(() => figuresOf(board.view, seat))
const isRival = computed(() => board.view.seat !== null && board.view.seat !== seat)

function deal(): void {
  emit('close')
  openDeal(seat)
}
</script>

<template>
  <UiDialog open :title="displayName(player.name)" @update:open="emit('close')">
    <div class="family seat-dialog">
      <div class="head">
        <PlayerPortrait :portrait="player.portrait" :seat size="56px" />
        <div class="counts">
          <UiExplain v-for="count in COUNTS" :key="count" :text="say(`seat.about.${count}`)">
            <b>{{
              count === 'cash' || count === 'laundered' ? money(figures[count]) : figures[count]
            }}</b>
            <span class="note">{{ say(`seat.${count}`) }}</span>
          </UiExplain>
        </div>
      </div>
      <FeelingMark :seat worded class="note" />
      <p v-if="figures.chairs" class="note">
        <GameIcon name="gavel" />{{ say('seat.about.chairs') }}
      </p>
      <p v-if="figures.sheltered" class="note">
        <GameIcon name="shelter" />{{ say('seat.about.sheltered') }}
      </p>
      <p v-for="kind in figures.hirelings" :key="kind" class="note">
        <PieceFigure :kind />{{
          say('seat.employs', { piece: say(`piece.${kind}`), does: say(`does.${kind}`) })
        }}
      </p>
      <div v-if="seat === board.view.seat">
        <h3 class="eyebrow">{{ say('hand.title') }}</h3>
        <FaceDown
          ><div class="row"><PlayingCard v-for="card in board.view.hand" :key="card" :card /></div
        ></FaceDown>
      </div>
      <template v-if="isRival">
        <UiButton v-if="board.view.standing" @click="deal"
          ><GameIcon name="deal" /> {{ say('deals.title') }}</UiButton
        >
        <p v-else class="note">{{ say('refusals.noDealsNow') }}</p>
      </template>
    </div>
  </UiDialog>
</template>

<style scoped>
.seat-dialog {
  --piece: 1.2rem;
  --card: 3.25rem;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.head,
p {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.head {
  flex-wrap: wrap;
  padding-left: 2px;
}

.counts {
  display: grid;
  flex: 1 1 11rem;
  grid-template-columns: repeat(auto-fit, minmax(max(3.6rem, 30%), 1fr));
}

.ui-explain {
  flex-direction: column;
  justify-content: start;
  padding-inline: 0.4em;
  gap: 0;
}

.counts .note {
  font-size: var(--text-xs);
  line-height: 1.05;
}

b {
  color: var(--accent);
}
</style>
