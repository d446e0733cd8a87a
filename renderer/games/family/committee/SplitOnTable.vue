<script setup lang="ts">
import { computed } from 'vue'
import type { Meeting } from '#engine/games/family/schemas'
import { useSecretsStore } from '#renderer/table/secrets/store'
import CardFace from '../art/CardFace.vue'
import PlayingCard from '../panel/PlayingCard.vue'
import SeatName from '../panel/SeatName.vue'
import { useSay, useBoard } from '../context'

const { meeting, small } = defineProps<{ meeting: Meeting; small?: boolean }>()
const { board } = useBoard()
const say = useSay()
const secrets = useSecretsStore()

const face = small ? CardFace : PlayingCard
const isFloated = computed(() => meeting.floated && board.view.stage === 'propose')

/** The cards in neither share: face down, unless this viewer may see them. */
const withheld = computed(() => {
  const shown = meeting.split?.shares.flatMap(({ cards }) => cards) ?? []
  const drawn = secrets.covered ? null : meeting.drawn
  const known = drawn?.filter((card) => !shown.includes(card))
  return known ?? Array<null>(meeting.size - shown.length).fill(null)
})
</script>

<template>
  <div class="split" :class="{ small, floated: isFloated }" data-testid="split">
    <div v-for="{ seat, cards } in meeting.split?.shares" :key="seat" class="share">
      <div class="row"><component :is="face" v-for="card in cards" :key="card" :card /></div>
      <SeatName :seat />
    </div>
    <div v-if="withheld.length > 0" class="share">
      <div class="row">
        <component :is="face" v-for="(card, index) in withheld" :key="index" :card />
      </div>
      <span v-if="meeting.split" class="note">{{ say('vote.keptByChair') }}</span>
      <SeatName v-else :seat="board.view.chairman" />
    </div>
  </div>
</template>

<style scoped>
.split {
  --card: clamp(2.1rem, 6.5cqh, 4rem);
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 6px;
}

.share {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  gap: 2px;
  padding: 4px 2px 2px;
  border-radius: var(--radius);
  background: var(--felt-700);
  font-size: var(--text-sm);
  text-align: center;
}

.share .row {
  justify-content: center;
  gap: 0;
}

.share .note {
  font-size: var(--text-xs);
}

.floated .share {
  outline: 1px dashed var(--brass-400);
  outline-offset: -1px;
}

.small {
  --card: 1.7rem;
  gap: 3px;
}

.small .share {
  gap: 0;
  padding: 2px 2px 0;
  font-size: var(--text-xs);
}

.small .row {
  gap: 2px;
}
</style>
