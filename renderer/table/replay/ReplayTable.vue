<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, onMounted, provide, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import type { Seat, Viewer } from '#engine/core/game'
import type { GameRecord } from '#engine/protocol/fields'
import type { Player } from '#engine/protocol/host-messages'
import { findGame } from '../../games'
import type { GameScreens } from '../contract'
import { NOBODY_IS_YOU } from '../../ui/seats'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useSceneQueue } from '../scene-queue'
import GameLog from '../GameLog.vue'
import { lastSentences, useNarrator } from '../narration'
import { reconstruct, storiesOf, type Reconstruction } from './moments'
import SceneCaption from '../SceneCaption.vue'
import { useSound } from '../sound'
import { usePatched } from '../stable'
import TableBar from '../TableBar.vue'
import TableLayout from '../TableLayout.vue'
import { plain, useWording } from '../wording'
import ReplayScrubber from './ReplayScrubber.vue'
import ViewerChoice from './ViewerChoice.vue'

/** Whoever watches a replay knows the game already. */
const PACE = 0.7
const BETWEEN_MOVES_MS = 120

const props = defineProps<{
  screens: GameScreens
  record: GameRecord
  open: Reconstruction
  afterMoves?: number
  seat?: Seat
}>()
defineEmits<{ close: [] }>()
const { t } = useI18n()

const players = props.record.players.map((appearance): Player => ({
  ...appearance,
  person: true,
  bot: null,
  away: false,
  device: null,
  ready: false,
  score: 0,
  slow: false,
  secondsLeft: null,
  night: { games: 0, wins: 0, points: 0 },
}))
provide(NOBODY_IS_YOU, true)
const seenBy = (who: Viewer): Reconstruction =>
  (who !== 'open' && reconstruct(props.screens.rules, props.record, who)) || props.open
const viewer = ref<Viewer>(props.seat ?? 'open')
const story = shallowRef(seenBy(viewer.value))
const positionAfter = (moves: number): number =>
  story.value.moments.findLastIndex((other) => other.moves <= moves)
const first = positionAfter(props.afterMoves ?? 0)
const position = ref(Math.max(0, first - 1))
onMounted(() => (position.value = first))
const playing = ref(false)
const last = computed(() => story.value.moments.length - 1)
const moment = computed(() => at(story.value.moments, position.value))
// Nothing is asked of anyone any more.
const view = usePatched(() => ({ ...moment.value.view, prompt: null, standing: null }))
const events = computed(() => story.value.events.slice(0, moment.value.told))

const wording = useWording(props.record.game, players)
const narrator = useNarrator(
  props.screens,
  wording,
  () => view.seat,
  () => story.value.log,
)
const sound = useSound()
const { scene, untold, add, skip } = useSceneQueue({
  duration: (event) => props.screens.rules.readingTime(event) * PACE,
  onCue: (event) => sound(props.screens.sound(event)),
})
const told = computed(() => moment.value.told - untold.value)
const sentence = computed(() =>
  lastSentences(narrator, events.value, moment.value.told, 1).map(({ entry }) =>
    plain(narrator.tell(entry)),
  ),
)

// One move forward is acted out. Any other jump is a cut.
watch([position, story], ([now, told], [was, toldBefore]) => {
  skip()
  if (now !== was + 1 || told !== toldBefore) return
  const from = at(told.moments, was)
  add(events.value.slice(from.told), from.view)
})

function watchAs(next: Viewer): void {
  const { moves } = moment.value
  viewer.value = next
  story.value = seenBy(next)
  position.value = positionAfter(moves)
}

watch(playing, () => playing.value && position.value === last.value && (position.value = 0))
watch([playing, scene, position], (_now, _was, onCleanup) => {
  if (!playing.value || scene.value) return
  if (position.value === last.value) return (playing.value = false)
  const timer = setTimeout(() => position.value++, BETWEEN_MOVES_MS)
  onCleanup(() => clearTimeout(timer))
})

const opening = computed(() => positionAfter(props.afterMoves ?? 0))
const hasMovedOn = computed(() => position.value !== opening.value)

function goBack(): void {
  playing.value = false
  position.value = opening.value
}

const stories = storiesOf(props.screens, props.open)
const marks = computed(() => stories.map(({ moves }) => positionAfter(moves)).sort((a, b) => a - b))

const roomy = useMediaQuery('(min-width: 68rem) and (min-height: 36rem)')
const readingLog = ref(false)
</script>

<template>
  <TableLayout class="replay-table" data-testid="replay">
    <template #bar>
      <TableBar two-rows :title="t('replay.title', { game: findGame(record.game)?.title })">
        <template #lead>
          <UiButton
            variant="quiet"
            icon="back"
            :label="t('replay.close')"
            @click="$emit('close')"
          />
        </template>
        <template #status>
          <ViewerChoice :viewer :players @choose="watchAs" />
        </template>
        <template #aids><slot name="aids" /></template>
        <template #caption>
          <SceneCaption
            :log="events"
            :told
            :scene
            :narrator
            @skip="skip"
            @log="readingLog = true"
          />
        </template>
      </TableBar>
    </template>

    <template #notes><slot name="note" :has-moved-on :go-back /></template>

    <component :is="screens.Board" :key="viewer" :view :events :players :scene busy replay />

    <template #foot>
      <ReplayScrubber
        v-model:playing="playing"
        :position
        :last
        :marks
        :sentence="sentence[0]"
        @go="position = $event"
      />
    </template>

    <template v-if="roomy" #side>
      <h2 class="eyebrow">{{ t('table.log') }}</h2>
      <GameLog class="whole" :log="events" :told :narrator />
    </template>
  </TableLayout>

  <UiDialog v-model:open="readingLog" tall :title="t('table.log')">
    <GameLog class="whole" :log="events" :told :narrator />
  </UiDialog>
</template>

<style scoped>
.table-layout.replay-table {
  position: fixed;
  inset: 0;
  background: var(--lamplight);
}

.whole {
  height: 100%;
}
</style>
