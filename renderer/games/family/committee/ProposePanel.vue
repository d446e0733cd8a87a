<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { everySeat, type Seat } from '#engine/core/game'
import { isIn } from '#engine/games/family/board'
import type { Card } from '#engine/games/family/cards'
import type { PromptOf } from '#engine/games/family/schemas'
import { isAboutAnotherSplit } from '#engine/games/family/promises'
import { isSameSplit, splitRefusal } from '#engine/games/family/split'
import { voteWeight } from '#engine/games/family/vote'
import FaceDown from '#renderer/table/secrets/FaceDown.vue'
import { useSecretsStore } from '#renderer/table/secrets/store'
import SeatShape from '#renderer/ui/SeatShape.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import CardFace from '../art/CardFace.vue'
import { drag } from '../drag'
import ConfirmBar from '../panel/ConfirmBar.vue'
import FaceTile from '../panel/FaceTile.vue'
import PickTile from '../panel/PickTile.vue'
import PlayingCard from '../panel/PlayingCard.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay, useBoard } from '../context'
import { cardFacts, cardName, named } from '../words'
import { promisedVotes } from './promised-votes'

const { prompt } = defineProps<{ prompt: PromptOf<'propose'> }>()
const { board, play } = useBoard()
const say = useSay()
const secrets = useSecretsStore()

const seats = everySeat(board.players.length)
const floated = computed(() => board.view.meeting?.split ?? null)
const given = reactive(
  new Map<Card, Seat>(
    floated.value?.shares.flatMap(({ seat, cards }) => cards.map((card) => [card, seat] as const)),
  ),
)
const held = ref(prompt.cards[0])

const cardsOf = (seat?: Seat): Card[] => prompt.cards.filter((card) => given.get(card) === seat)
const shares = computed(() =>
  seats.map((seat) => ({ seat, cards: cardsOf(seat) })).filter(({ cards }) => cards.length > 0),
)
const refusal = computed(() => splitRefusal(prompt.cards, shares.value, seats.length))
const kept = computed(() => (refusal.value ? undefined : cardsOf()[0]))

const isAsFloated = computed(() => isSameSplit({ shares: shares.value }, floated.value))
const why = computed(() => refusal.value && say(`refusals.${refusal.value}`))
const whyNoFloat = computed(() => {
  if (prompt.floats === 0) return say('refusals.tooManyFloats')
  return isAsFloated.value ? say('propose.floatedAlready') : why.value
})
const warnings = computed(() => {
  const lost = board.view.deals.filter((deal) =>
    isAboutAnotherSplit(deal, { shares: shares.value }),
  )
  const who = [...new Set(lost.map(({ promiser }) => promiser))].map(named)
  return who.length > 0 && !refusal.value ? [say('propose.voids', { who })] : []
})
const help = computed(() => {
  if (isAsFloated.value) return 'propose.helpFloated'
  return prompt.cards.length > 2 ? 'propose.help' : 'propose.helpTwo'
})

/** With no seat, the card comes back. The next card that is left comes to hand by itself. */
function give(seat?: Seat): void {
  if (!held.value) return
  if (seat === undefined) given.delete(held.value)
  else given.set(held.value, seat)
  held.value = cardsOf().find((card) => card !== held.value) ?? held.value
}

function pickUp(press: PointerEvent, card: Card): void {
  const drop = (target: string): void => {
    const seat = seats.find((face) => `seat${face}` === target)
    if (seat !== undefined || target === 'kept') give(seat)
  }
  drag(press, { lift: () => (held.value = card), drop })
}

function clout(seat: Seat): string {
  if (!isIn(board.view.pieces, seat, 'committee')) return say('vote.absent')
  return say('vote.count', { count: voteWeight(board.view, seat).total })
}
</script>

<template>
  <PromptPanel :title="say('propose.title')" :help="say(help)">
    <FaceDown>
      <div class="choice">
        <div class="row drawn">
          <PlayingCard
            v-for="card in prompt.cards"
            :key="card"
            class="grip"
            :class="{ given: given.has(card) }"
            :card
            :pressed="card === held"
            @click="held = card"
            @pointerdown="pickUp($event, card)"
          >
            <template v-for="seat in seats" :key="seat">
              <template v-if="given.get(card) === seat">
                <SeatShape class="to" :seat />
                <span class="sr-only">{{ say('propose.goesTo', { who: named(seat) }) }}</span>
              </template>
            </template>
          </PlayingCard>
        </div>
        <p v-if="held" class="note worth">
          {{
            say(
              board.view.houseRules.spentRackets ? 'propose.worthOnce' : 'propose.worth',
              cardFacts(held),
            )
          }}
        </p>
        <div
          class="tiles faces"
          role="group"
          :aria-label="held && say('propose.give', { card: cardName(held) })"
        >
          <FaceTile
            v-for="seat in seats"
            :key="seat"
            :seat
            :pressed="cardsOf(seat).length > 0"
            :data-drop="`seat${seat}`"
            @click="give(seat)"
          >
            <template #beside
              ><CardFace v-for="card in cardsOf(seat)" :key="card" :card
            /></template>
            {{ clout(seat) }}
            <b
              v-for="vote in promisedVotes(board.view, seat, { shares })"
              :key="vote"
              class="promised"
            >
              {{ say(`vote.pledged.${vote}`) }}
            </b>
          </FaceTile>
          <PickTile class="pocket" :pressed="!!kept" data-drop="kept" @click="give()">
            <CardFace :card="kept ?? null" />
            <b>{{ say(prompt.cards.length > 2 ? 'propose.keep' : 'propose.takeBack') }}</b>
            <template v-if="prompt.cards.length > 2">{{ say('propose.keepCosts') }}</template>
          </PickTile>
        </div>
      </div>
    </FaceDown>
    <ConfirmBar
      :label="
        kept && !secrets.covered
          ? say('propose.andKeep', { card: cardName(kept) })
          : say('propose.confirm')
      "
      :move="{ type: 'propose', shares }"
      :why
      :warnings
    >
      <UiButton
        guarded
        :why="whyNoFloat"
        :disabled="board.busy"
        data-testid="float"
        @click="play({ type: 'float', shares })"
      >
        {{ say('propose.float', { count: prompt.floats }) }}
      </UiButton>
    </ConfirmBar>
  </PromptPanel>
</template>

<style scoped>
.worth {
  text-align: center;
}

.choice {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}

.drawn {
  --card: clamp(2.75rem, 10cqh, 4.5rem);
  justify-content: center;
  gap: var(--space-3);
}

.given :deep(.card-face) {
  opacity: 0.55;
}

.to {
  position: absolute;
  bottom: 15%;
  font-size: 1.75rem;
}

.promised {
  color: var(--accent);
}

.pocket {
  --card: 1.4rem;
}
</style>
