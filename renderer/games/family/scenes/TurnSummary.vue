<script setup lang="ts">
import { computed } from 'vue'
import UiIcon from '#renderer/ui/UiIcon.vue'
import GameIcon from '../art/GameIcon.vue'
import { useBoard, useSay } from '../context'
import { summaryOf } from '../narration/turn-summary'
import type { RivalTurn } from './rival-turn'
import SceneFace from './SceneFace.vue'

const { turn } = defineProps<{ turn: RivalTurn }>()
const { board, skip } = useBoard()
const say = useSay()

const lines = computed(() => summaryOf(turn.steps))
</script>

<!-- The keyboard skips it from the caption. -->
<template>
  <div class="turn-summary" data-testid="turn-summary" @click="skip">
    <SceneFace :seat="turn.seat" />
    <ul>
      <li
        v-for="({ icon, words, victims }, index) in lines"
        :key="index"
        :class="{ hurts: victims.some((seat) => seat === board.view.seat) }"
      >
        <GameIcon :name="icon" /> {{ say(words) }}
      </li>
    </ul>
    <UiIcon v-if="skip" class="skip" name="skip" />
  </div>
</template>

<style scoped>
.turn-summary {
  cursor: pointer;
  pointer-events: auto;
}

.scene-face {
  flex: none;
  max-width: 5.5em;
}

li {
  padding-left: 1.25em;
  line-height: 1.25;
  text-indent: -1.25em;
}

li > svg,
.skip {
  flex: none;
  color: var(--accent);
}

.hurts {
  color: var(--bad);
  font-weight: 600;
}
</style>
