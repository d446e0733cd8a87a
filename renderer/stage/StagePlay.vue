<script setup lang="ts">
import { computed, watch, type Component } from 'vue'
import type { TableView } from '#engine/protocol/host-messages'
import type { MatchView } from '../connection/guest'
import { findGame } from '../games'
import type { GameScreens } from '../table/contract'
import KeepAwake from '../table/KeepAwake.vue'
import { usePlayback } from '../table/playback'
import FinaleReveal from '../table/result/FinaleReveal.vue'
import { playersOfGame } from '../table/result/finishers'
import ResultScreen from '../table/result/ResultScreen.vue'
import { useNudges } from '../table/seats/nudges'
import { isNote } from '../table/seats/notes'
import SentenceText from '../table/SentenceText.vue'
import { useSound } from '../table/sound'
import { stableComputed, usePatched } from '../table/stable'
import TableNotices from '../table/TableNotices.vue'
import { useWording } from '../table/wording'
import { useRevealed } from './reveal'
import StageAudience from './StageAudience.vue'
import StageChat from './StageChat.vue'
import StageHeader from './StageHeader.vue'

const props = defineProps<{
  table: TableView
  match: MatchView
  screens: GameScreens
  stage: Component
}>()
const emit = defineEmits<{ revealing: [now: boolean]; overview: [] }>()
const players = stableComputed(() => playersOfGame(props.table))
const wording = useWording(props.match.game, players)
const sound = useSound()
useNudges()

const { view, told, scene, held, finale } = usePlayback(props)
const revealed = useRevealed(scene)
watch([scene, revealed], ([now]) => {
  if (now && !finale.value) sound(revealed.value ? props.screens.sound(now.event) : 'drumroll')
})
watch(held, (now) => emit('revealing', now !== null), { immediate: true })
const stageView = usePatched(() => view.value)
const events = computed(() =>
  props.match.log.slice(0, told.value - Number(!revealed.value)).filter((entry) => !isNote(entry)),
)

/** The headline belongs to the scene on stage, and moves on only with it. */
const headline = computed(() => {
  const { screens } = props
  if (!scene.value || finale.value)
    return screens.status(finale.value ? props.match.view : view.value)
  const { event, before } = scene.value
  return (revealed.value && screens.describe(event, null)) || screens.status(before)
})

const result = computed(() => (scene.value ? null : view.value.result))
// At this pace there is no finale to sound it.
watch(result, (now) => now && props.table.pace === 'instant' && sound('fanfare'))
</script>

<template>
  <div
    class="stage-play"
    data-testid="stage"
    :data-scene="scene?.event.type"
    :data-revealed="revealed"
  >
    <StageHeader :title="findGame(match.game)?.title ?? ''" :table @overview="emit('overview')">
      <SentenceText :runs="wording.runs(headline)" />
    </StageHeader>
    <main>
      <ResultScreen v-if="result" :table :view :result :screens :wording />
      <FinaleReveal
        v-else-if="finale && match.view.result"
        :view="match.view"
        :result="match.view.result"
        :players
        :screens
        :duration="finale.duration"
      />
      <component :is="stage" v-else :view="stageView" :events :players :scene :revealed />
      <StageChat :hushed="held !== null" />
    </main>
    <StageAudience v-if="!result" :game="match.game" :held="held !== null" />
    <TableNotices v-if="!view.result && !scene" :rules="screens.rules" :view :players />
    <KeepAwake />
  </div>
</template>

<style scoped>
.stage-play {
  position: fixed;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  padding: 0.6rem 1.2rem 0.9rem;
  overflow: hidden;
}

main {
  position: relative;
  flex: 1;
  min-height: 0;
  container: board / size;
}

main :deep(.finale .sheet) {
  --text-sm: 1.15rem;
  --text-md: 1.3rem;
  width: 27rem;
}

/* Over the stage, so that nothing on it moves as a notice comes and goes. */
.stage-play > :deep(.table-notice) {
  position: absolute;
  inset: auto 0 0;
  justify-content: center;
}
</style>
