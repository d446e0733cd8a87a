<script setup lang="ts">
import { computed, onUnmounted, useTemplateRef, watch } from 'vue'
import type { Move } from '#engine/games/family/schemas'
import { useBackToClose } from '#renderer/ui/back-button'
import UiButton from '#renderer/ui/UiButton.vue'
import MeetingStrip from '../committee/MeetingStrip.vue'
import { useBoard, useSay } from '../context'
import SeatName from '../panel/SeatName.vue'
import { closeDeal, dealDraft, isDealOpen } from './deal-draft'
import PriceChoice from './PriceChoice.vue'
import TopicChoice from './TopicChoice.vue'
import { isPossible, keyOf, rivalsOf, type Topic } from './topics'

const { board, play } = useBoard()
const say = useSay()

/** A topic is dropped when its promise can no longer be made. */
const topic = computed(() => {
  const { standing, seat } = board.view
  const chosen = dealDraft.value?.topic
  return standing && chosen && isPossible(standing, seat ?? 0, chosen) ? chosen : undefined
})
const rivals = computed(() =>
  rivalsOf(board.view).filter((rival) => rival === (dealDraft.value?.only ?? rival)),
)

function choose(topic?: Topic): void {
  dealDraft.value = { ...dealDraft.value, topic }
}

function send(move: Move): void {
  play(move)
  closeDeal()
}

// The draft is not kept for the next player on a shared device, or once there are no more deals.
watch([() => board.view.seat, () => !board.view.standing], closeDeal)
onUnmounted(closeDeal)
useBackToClose(() => isDealOpen.value, closeDeal)

const form = useTemplateRef('form')
watch([form, topic], () => form.value?.focus(), { flush: 'post' })
</script>

<!-- It takes the decision's place, and so carries its own copy of the Split and the tally. -->
<template>
  <section
    v-if="dealDraft && board.view.standing"
    ref="form"
    class="deal-panel"
    tabindex="-1"
    :aria-label="say('deals.title')"
    data-testid="deal-form"
    @keydown.esc="closeDeal"
  >
    <MeetingStrip />
    <div class="head">
      <UiButton
        v-if="topic"
        variant="quiet"
        icon="left"
        :label="say('deals.back')"
        @click="choose()"
      />
      <h2>
        <SeatName v-if="topic" :seat="topic.rival" />
        <template v-else>{{ say('deals.title') }}</template>
      </h2>
      <UiButton
        variant="quiet"
        icon="close"
        :label="say('deals.close')"
        data-testid="close-deal"
        @click="closeDeal"
      />
    </div>
    <div class="body">
      <PriceChoice v-if="topic" :key="`${topic.rival} ${keyOf(topic)}`" :topic @send="send" />
      <TopicChoice v-else :standing="board.view.standing" :rivals @choose="choose" />
    </div>
  </section>
</template>

<style scoped>
.deal-panel {
  display: flex;
  flex-direction: column;
  min-height: 0;
  /* So that only the choices scroll, also where the whole board does. */
  max-height: calc(100cqh - 2.75rem);
  border: 1px solid var(--brass-400);
  background: var(--felt-900);
  outline: none;
}

.head {
  display: flex;
  align-items: center;
}

h2 {
  flex: 1;
  min-width: 0;
  font-size: var(--text-md);
}

h2:first-child {
  padding-left: var(--gutter);
}

.body {
  position: relative;
  min-height: 0;
  padding: 0 var(--gutter) var(--gutter);
  overflow: hidden auto;
}
</style>
