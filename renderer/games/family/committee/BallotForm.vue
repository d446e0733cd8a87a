<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Card } from '#engine/games/family/cards'
import type { Move, PromptOf, Vote } from '#engine/games/family/schemas'
import { voteWeight } from '#engine/games/family/vote'
import FaceDown from '#renderer/table/secrets/FaceDown.vue'
import { useSecretsStore } from '#renderer/table/secrets/store'
import UiChoice from '#renderer/ui/UiChoice.vue'
import UiStepper from '#renderer/ui/UiStepper.vue'
import { toggled, useBounded } from '../panel/choices'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PlayingCard from '../panel/PlayingCard.vue'
import { useSay, useBoard } from '../context'
import { money } from '../words'
import { likelySide } from './promised-votes'
import { weightSum } from './weight'

const { prompt } = defineProps<{ prompt: PromptOf<'vote'> }>()
const emit = defineEmits<{ draft: [vote: Vote] }>()
const { board } = useBoard()
const say = useSay()
const secrets = useSecretsStore()

const SIDES = ['for', 'against', 'abstain'] as const
const side = ref<Vote['side']>(likelySide(board.view))
// A vote that is sold while the ballot is open moves it to the promised side.
watch(
  () => likelySide(board.view),
  (likely) => (side.value = likely),
)
const officials = ref<Card[]>([...prompt.officials])
const spend = useBounded(0, () => prompt.spend)

const seat = board.view.seat ?? 0
const weight = computed(() => voteWeight(board.view, seat, officials.value, spend.value))
const move = computed((): Move => {
  if (side.value === 'abstain') return { type: 'abstain' }
  return { type: 'vote', side: side.value, officials: [...officials.value], spend: spend.value }
})

watch(
  [side, weight],
  ([now, cast]) => emit('draft', { seat, side: now, weight: now === 'abstain' ? null : cast }),
  { immediate: true },
)
</script>

<template>
  <UiChoice
    v-model="side"
    :label="say('ballot.title')"
    hide-label
    :options="SIDES.map((value) => ({ value, label: say(`vote.${value}`) }))"
    data-testid="side"
  />
  <template v-if="side !== 'abstain'">
    <FaceDown v-if="prompt.officials.length > 0">
      <h3 class="eyebrow">{{ say('ballot.officials') }}</h3>
      <div class="row officials">
        <PlayingCard
          v-for="card in prompt.officials"
          :key="card"
          :card
          :pressed="officials.includes(card)"
          @click="officials = toggled(officials, card)"
        />
      </div>
    </FaceDown>
    <UiStepper
      v-if="prompt.spend.max > 0"
      v-model="spend"
      :label="say('ballot.spend')"
      v-bind="prompt.spend"
      :format="money"
      slider
      data-testid="sum"
    />
    <p v-if="!secrets.covered || officials.length === 0" class="note">
      {{ say('ballot.sum', { sum: weightSum(weight, say), total: weight.total }) }}
    </p>
  </template>
  <ConfirmBar :label="say(`ballot.${side}`, { total: weight.total })" :move
    ><template #preview><slot /></template
  ></ConfirmBar>
</template>

<style scoped>
.officials {
  --card: 2.2rem;
}
</style>
