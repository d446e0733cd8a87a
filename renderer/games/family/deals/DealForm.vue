<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { PromiseKind } from '#engine/games/family/board'
import type { Move, Standing } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import UiStepper from '#renderer/ui/UiStepper.vue'
import { useBounded } from '../panel/choices'
import PickTile from '../panel/PickTile.vue'
import { useSay, useBoard } from '../context'
import { money, named, termsOf } from '../words'

const OPENING_SUM = 2

const { rival, standing } = defineProps<{ rival: Seat; standing: Standing }>()
const emit = defineEmits<{ sent: [] }>()
const { board, play } = useBoard()
const say = useSay()
const seat = board.view.seat ?? 0

interface Proposal {
  key: string
  payer: Seat
  /** A gift has none. */
  promise?: PromiseKind
}

const groups = computed((): Record<'buy' | 'sell', Proposal[]> => {
  const from = (promiser: Seat, payer: Seat, group: string): Proposal[] =>
    at(standing.promises, promiser).map((promise) => ({
      key: `${group}.${promise}`,
      payer,
      promise,
    }))
  return {
    buy: [...from(rival, seat, 'buy'), { key: 'buy.gift', payer: seat }],
    sell: from(seat, rival, 'sell'),
  }
})

// An open offer between the two is where a counter-offer starts from.
const open = board.view.offers.find(({ from, to }) => from === rival || to === rival)
const picked = ref(open && `${open.payer === seat ? 'buy' : 'sell'}.${open.promise}`)
const chosen = computed(() =>
  Object.values(groups.value)
    .flat()
    .find(({ key }) => key === picked.value),
)
const purse = computed(() => at(board.view.cash, chosen.value?.payer ?? seat))
const range = computed(() => ({ min: 1, max: Math.max(1, purse.value) }))
const sum = useBounded(open?.sum ?? OPENING_SUM, () => range.value)

const move = computed((): Extract<Move, { type: 'give' | 'offer' }> | undefined => {
  if (!chosen.value) return undefined
  const { payer, promise } = chosen.value
  if (!promise) return { type: 'give', to: rival, sum: sum.value }
  return { type: 'offer', payer, promiser: payer === seat ? rival : seat, sum: sum.value, promise }
})
const why = computed(() => {
  if (standing.left === 0) return say('refusals.tooManyOffers')
  if (!chosen.value) return say('deals.pick')
  return purse.value === 0 ? say('deals.broke', { who: named(chosen.value.payer) }) : undefined
})

// On a small phone the sum unfolds below the fold.
const sender = useTemplateRef('sender')
watch(picked, () => sender.value?.$el.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

function send(): void {
  if (move.value) play(move.value)
  emit('sent')
}
</script>

<template>
  <template v-for="(proposals, group) in groups" :key="group">
    <div v-if="proposals.length > 0" role="group" :aria-label="say(`deals.${group}.title`)">
      <h3 class="eyebrow">{{ say(`deals.${group}.title`) }}</h3>
      <div class="tiles faces">
        <PickTile
          v-for="{ key } in proposals"
          :key
          :pressed="key === picked"
          :data-deal="key"
          @click="picked = key"
        >
          {{ say(`deals.${key}`) }}
        </PickTile>
      </div>
    </div>
  </template>
  <template v-if="move">
    <UiStepper
      v-model="sum"
      :label="say('deals.sum')"
      v-bind="range"
      :format="money"
      slider
      data-testid="sum"
    />
    <p class="note">
      {{
        move.type === 'give'
          ? say('deals.giftTerms')
          : say(`deals.terms.${move.promise}`, termsOf(move))
      }}
    </p>
  </template>
  <UiButton
    ref="sender"
    variant="primary"
    :why
    :disabled="board.busy"
    data-testid="send"
    @click="send"
  >
    {{ say(move?.type === 'give' ? 'deals.give' : 'deals.send', { sum: money(sum) }) }}
  </UiButton>
</template>

<style scoped>
.tiles {
  margin-top: 5px;
}

.pick-tile {
  font-size: var(--text-sm);
}
</style>
