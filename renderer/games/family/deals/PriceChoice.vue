<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import { isVotePromise } from '#engine/games/family/promises'
import type { Move } from '#engine/games/family/schemas'
import UiButton from '#renderer/ui/UiButton.vue'
import UiStepper from '#renderer/ui/UiStepper.vue'
import { useBoard, useSay } from '../context'
import { useBounded } from '../panel/choices'
import { money, named } from '../words'
import { forCash, forPromises, likelySums, payerOf, type Topic } from './topics'

const OPENING_SUM = 2

const { topic } = defineProps<{ topic: Topic }>()
const emit = defineEmits<{ send: [move: Move] }>()
const { board } = useBoard()
const say = useSay()

const payer = payerOf(topic, board.view.seat ?? 0)
const cash = computed(() => at(board.view.cash, payer))
const range = computed(() => ({ min: 1, max: Math.max(1, cash.value) }))
const open = board.view.offers.find(({ from, to }) => [from, to].includes(topic.rival))
const sum = useBounded(open?.sum || OPENING_SUM, () => range.value)
const exchanges = computed(() => forPromises(board.view, topic))

const terms = computed(() => {
  const key = 'promise' in topic ? `${topic.side}.${topic.promise}` : topic.side
  return say(`deals.terms.${key}`, { who: named(topic.rival) })
})
const mayBeVoid = computed(
  () => 'promise' in topic && isVotePromise(topic.promise) && board.view.stage === 'propose',
)
const sending = computed(() => ({
  disabled: board.busy,
  why: board.view.standing?.left ? undefined : say('refusals.tooManyOffers'),
}))

function sendCash(sum: number): void {
  if (topic.side !== 'truce') emit('send', forCash(board.view, topic, sum))
}

/** An offer can be withdrawn, so naming its price sends it. A gift cannot, and must be confirmed. */
function pickSum(picked: number): void {
  if (topic.side === 'gift') sum.value = picked
  else sendCash(picked)
}

function sendTruce(): void {
  emit('send', { type: 'offerExchange', to: topic.rival, promise: 'peace', inReturn: 'peace' })
}
</script>

<!-- Another Split makes new buttons, which the tap guard locks for a moment. -->
<template>
  <div :key="JSON.stringify(board.view.meeting?.split)" class="price-choice">
    <p>
      {{ terms }} <span v-if="mayBeVoid" class="note">{{ say('deals.voidIfChanged') }}</span>
    </p>
    <UiButton
      v-if="topic.side === 'truce'"
      variant="primary"
      v-bind="sending"
      data-testid="send"
      @click="sendTruce"
    >
      {{ say('deals.send.truce') }}
    </UiButton>
    <p v-else-if="cash === 0" class="note">{{ say('deals.broke', { who: named(payer) }) }}</p>
    <div v-else role="group" :aria-label="say(`deals.sums.${topic.side}`)">
      <h3 class="eyebrow">{{ say(`deals.sums.${topic.side}`) }}</h3>
      <div class="sums">
        <UiButton
          v-for="likely in likelySums(cash)"
          :key="likely"
          :variant="topic.side === 'gift' ? 'secondary' : 'primary'"
          :aria-pressed="topic.side === 'gift' ? likely === sum : undefined"
          v-bind="sending"
          :data-price="likely"
          @click="pickSum(likely)"
        >
          {{ money(likely) }}
        </UiButton>
      </div>
    </div>
    <div v-if="exchanges.length > 0" role="group" :aria-label="say(`deals.inReturn.${topic.side}`)">
      <h3 class="eyebrow">{{ say(`deals.inReturn.${topic.side}`) }}</h3>
      <div class="promises">
        <UiButton
          v-for="{ key, move } in exchanges"
          :key
          size="small"
          guarded
          v-bind="sending"
          :data-price="key"
          @click="emit('send', move)"
        >
          {{ say(`deals.topic.${key}`) }}
        </UiButton>
      </div>
    </div>
    <template v-if="topic.side !== 'truce' && cash > 0">
      <UiStepper
        v-model="sum"
        :label="say('deals.otherSum')"
        v-bind="range"
        :format="money"
        slider
        data-testid="sum"
      />
      <UiButton
        :variant="topic.side === 'gift' ? 'primary' : 'secondary'"
        guarded
        v-bind="sending"
        data-testid="send"
        @click="sendCash(sum)"
      >
        {{ say(`deals.send.${topic.side}`, { sum: money(sum) }) }}
      </UiButton>
    </template>
  </div>
</template>

<style scoped>
.price-choice {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  line-height: 1.2;
}

.sums,
.promises {
  display: grid;
  gap: 3px;
  margin-top: 3px;
}

.sums {
  grid-template-columns: repeat(auto-fit, minmax(2.75rem, 1fr));
}

.sums > * {
  padding: 0;
  font-size: var(--text-sm);
}

.promises {
  grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
}
</style>
