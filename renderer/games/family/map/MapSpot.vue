<script setup lang="ts">
import { computed } from 'vue'
import { MAP } from '#engine/games/family/board'
import type { Player } from '#engine/protocol/host-messages'
import type { Words } from '#renderer/table/contract'
import { seatColour } from '#renderer/ui/seats'
import SeatShape from '#renderer/ui/SeatShape.vue'
import { vExplain } from '#renderer/ui/tip'
import DangerSign from '../art/DangerSign.vue'
import GameIcon from '../art/GameIcon.vue'
import SuitMark from '../art/SuitMark.vue'
import { useSay } from '../context'
import { money, placeName } from '../words'
import { describeThreat } from './describe-spot'
import FamilyStack from './FamilyStack.vue'
import type { SpotModel } from './spots'
import { figureSize } from './stack-size'

const { model, lines, players } = defineProps<{
  model: SpotModel
  lines: Words[]
  players: readonly Player[]
}>()
const say = useSay(() => players)

const title = computed(() => say(placeName(model.spot)))
const text = computed(() => lines.map((line) => say(line)).join('\n'))
const label = computed(() => {
  const { isChoice, isTarget, gain } = model
  if (!isChoice) return title.value
  return [
    isTarget ? say('map.putHere', { place: title.value }) : title.value,
    gain && say('station.adds', { sum: money(gain.sum) }),
    gain?.threat && say(describeThreat(gain.threat)),
    text.value,
  ]
    .filter(Boolean)
    .join('\n')
})
</script>

<template>
  <button
    v-explain.tap="model.isChoice ? undefined : { title, text }"
    type="button"
    class="spot"
    :class="[model.spot, { lit: model.isTarget, box: !model.area }]"
    :aria-label="label"
    :data-spot="model.spot"
    :data-drop="model.spot"
    :data-anchor="model.spot"
    :data-coach="model.spot"
    :data-lit="model.isTarget || undefined"
  >
    <span class="label">
      <span
        v-if="model.controller !== null"
        class="name controlled"
        :style="{ background: seatColour(model.controller) }"
      >
        <SeatShape :seat="model.controller" />{{ title }}
      </span>
      <span v-else class="name">
        {{ title }}<GameIcon v-if="model.spot === 'committee'" name="votes" />
      </span>
      <span v-if="model.area" class="facts">
        <b>{{ money(MAP[model.area].income) }}</b>
        <span><GameIcon name="votes" />{{ MAP[model.area].votes }}</span>
        <SuitMark
          v-for="suit in MAP[model.area].bases"
          :key="suit"
          :suit
          :class="{ own: model.ownBases.includes(suit) }"
        />
      </span>
      <GameIcon v-if="model.isAttackable" class="attackable" name="war" />
    </span>
    <span class="room"
      ><span class="stacks" :style="{ '--fitting': figureSize(model) }">
        <FamilyStack
          v-for="stack in model.stacks"
          :key="stack.owner ?? 'none'"
          :stack
          :in-committee="model.spot === 'committee'"
        />
        <b v-if="model.gain" class="gain" data-testid="gain">
          +{{ money(model.gain.sum) }}
          <DangerSign v-if="model.gain.threat" :needs="model.gain.threat.needs" />
        </b> </span
    ></span>
  </button>
</template>

<style scoped src="./spot.css"></style>
