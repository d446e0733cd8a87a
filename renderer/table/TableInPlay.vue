<script setup lang="ts">
import { useMediaQuery, useStorage } from '@vueuse/core'
import { computed, defineAsyncComponent, onMounted, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Typed } from '#engine/core/game'
import { isFromBot } from '#engine/protocol/chat-lines'
import type { TableView } from '#engine/protocol/host-messages'
import { findGame } from '../games'
import type { GameScreens } from './contract'
import type { MatchView } from '../connection/guest'
import { deviceStorage } from '../connection/storage'
import { useTableStore } from '../connection/table-store'
import { announce } from '../ui/announcer'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import { HANDHELD, useAttention } from './attention'
import AudienceBar from './audience/AudienceBar.vue'
import { provideFeelings } from './feelings'
import { fillWindow } from './fill-window'
import ChatBubbles from './chat/ChatBubbles.vue'
import ChatButton from './chat/ChatButton.vue'
import ChatPanel from './chat/ChatPanel.vue'
import { onChatLine, useChatWords } from './chat/lines'
import GameLog from './GameLog.vue'
import HandBar from './HandBar.vue'
import HandQuestion from './HandQuestion.vue'
import KeepAwake from './KeepAwake.vue'
import HintNote from './learn/HintNote.vue'
import LessonCoach from './learn/LessonCoach.vue'
import RulesDialog from './learn/RulesDialog.vue'
import LiveRegion from './LiveRegion.vue'
import { useNarrator } from './narration'
import { isNote } from './seats/notes'
import FinaleReveal from './result/FinaleReveal.vue'
import { playersOfGame } from './result/finishers'
import { usePlayback } from './playback'
import { tableReviews } from './review/source'
import SceneCaption from './SceneCaption.vue'
import FaceDownButton from './secrets/FaceDownButton.vue'
import { useSecretsStore } from './secrets/store'
import { useSound } from './sound'
import { stableComputed, usePatched } from './stable'
import StatusLine from './StatusLine.vue'
import TableBar from './TableBar.vue'
import TableLayout from './TableLayout.vue'
import TableNotice from './TableNotice.vue'
import TableNotices from './TableNotices.vue'
import { plain, useWording } from './wording'

const ReplayScreen = defineAsyncComponent(() => import('./ReplayScreen.vue'))
const ReviewScreen = defineAsyncComponent(() => import('./review/ReviewScreen.vue'))
const ResultScreen = defineAsyncComponent(() => import('./result/ResultScreen.vue'))

const props = defineProps<{ table: TableView; match: MatchView; screens: GameScreens }>()
defineEmits<{ seats: [] }>()
const { t } = useI18n()
const store = useTableStore()
const secrets = useSecretsStore()
const sound = useSound()
fillWindow()

// With a television, it makes the game's sounds, and this page keeps back what it has yet to reveal.
const playback = usePlayback(props, (event) => staged.value || sound(props.screens.sound(event)))
const { view, held, staged, finale } = playback
const scene = computed(() =>
  playback.scene.value?.before === held.value?.before ? null : playback.scene.value,
)
const boardView = usePatched(() => view.value)
const log = computed(() =>
  held.value ? props.match.log.slice(0, -held.value.entries) : props.match.log,
)
const seat = computed(() => view.value.seat)
const players = stableComputed(() => playersOfGame(props.table))
const events = computed(() => log.value.filter((entry) => !isNote(entry)))
const title = computed(() => findGame(props.match.game)?.title ?? '')
const wording = useWording(props.match.game, players)
const ladderName = computed(
  () => props.table.ladder && wording.say({ key: `ladder.${props.table.ladder.id}.name` }),
)
const narrator = useNarrator(
  props.screens,
  wording,
  () => seat.value,
  () => log.value,
  () => !view.value.result,
)
const standIn = computed(() => seat.value !== null && Boolean(players.value[seat.value]?.bot))
const mine = computed(() => view.value.awaited.some((s) => s === seat.value) && !standIn.value)

const told = computed(() => Math.min(playback.told.value, log.value.length))
const status = stableComputed(() => wording.runs(props.screens.status(view.value, scene.value)))

watch([log, () => store.online], ([now], [was, wasOnline]) => {
  const news = wasOnline ? now.slice(was.length) : []
  announce(
    news
      .map((entry) => plain(narrator.tell(entry)))
      .join(' ')
      .trim(),
  )
})
// Who else is awaited changes too often to be read out.
const asked = computed(() =>
  mine.value || view.value.result ? wording.say(props.screens.status(view.value)) : '',
)
onMounted(() => {
  watch([asked, () => view.value.prompt?.id], () => announce(asked.value), {
    immediate: true,
    // After the news that has led to the question.
    flush: 'post',
  })
})
const chatWords = useChatWords()
onChatLine((line) => {
  announce(t('chat.said', { speaker: chatWords.speaker(line), text: chatWords.text(line) }))
  if (!isFromBot(line)) sound('chat')
})
useAttention(
  () =>
    store.guests.some(({ state }) =>
      view.value.awaited.some((s) => s === state.table?.you.seat && !players.value[s]?.bot),
    ),
  () => sound('turn'),
)

const isHandheld = useMediaQuery(HANDHELD)
const roomy = useMediaQuery('(min-width: 68rem) and (min-height: 36rem)')
const sideWanted = ref(true)
const side = computed(() => roomy.value && sideWanted.value && !asHand.value)
const wantsHand = useStorage('backroom.asHand', !roomy.value, deviceStorage, {
  writeDefaults: false,
})
const mayBeHand = computed(() => staged.value && seat.value !== null && !view.value.result)
const asHand = computed(() => mayBeHand.value && wantsHand.value)
const sheet = ref<'log' | 'chat' | 'rules' | null>(null)
const hinting = ref(false)
const amongBots = computed(
  () => seat.value !== null && players.value.every((p, s) => s === seat.value || !p.person),
)
watch(
  () => view.value.prompt?.id,
  () => (hinting.value = secrets.peeking = false),
)

/** What a finished game shows, once its last scene has played. */
const after = ref<'result' | 'board' | 'replay' | 'review'>('result')
const reviews = tableReviews()
const over = computed(() => (playback.scene.value ? null : view.value.result))
// At this pace there is no finale to sound it.
watch(over, (now) => now && props.table.pace === 'instant' && !staged.value && sound('fanfare'))
provideFeelings(props.screens, {
  players,
  viewer: () => (over.value ? null : seat.value),
  events: () => log.value.slice(0, told.value),
})
const replayFrom = ref<number>()
// A shared device then goes back to its own player, who may be the one to call the rematch.
watch(over, (result) => result && (store.active = store.guests[0] ?? null), { immediate: true })

function play(move: Typed): void {
  store.play(props.screens.rules, move)
}

function openReplay(afterMoves?: number): void {
  replayFrom.value = afterMoves
  after.value = 'replay'
}

function open(what: 'log' | 'chat'): void {
  if (!roomy.value || asHand.value) sheet.value = what
  else sideWanted.value = what === 'log' || !sideWanted.value
}
</script>

<template>
  <ReplayScreen
    v-if="after === 'replay' && store.record"
    :record="store.record"
    :after-moves="replayFrom"
    @close="after = 'result'"
  />
  <ReviewScreen
    v-else-if="after === 'review' && store.record"
    :record="store.record"
    :screens
    :source="reviews"
    @close="after = 'result'"
  />
  <main v-else-if="finale && match.view.result && !staged" class="finale-screen">
    <FinaleReveal
      :view="match.view"
      :result="match.view.result"
      :players
      :screens
      :duration="finale.duration"
    />
    <UiButton icon="skip" size="small" guarded @click="playback.skip">{{
      t('table.skip')
    }}</UiButton>
  </main>
  <TableLayout v-else data-testid="table" :data-seat="seat">
    <template #bar>
      <component
        :is="asHand ? HandBar : TableBar"
        :title="ladderName ?? title"
        @board="wantsHand = false"
      >
        <template #lead>
          <UiButton
            variant="quiet"
            icon="menu"
            :label="t('table.menu')"
            data-testid="table-menu"
            @click="$emit('seats')"
          />
        </template>
        <template #status
          ><HandQuestion
            v-if="asHand"
            :runs="status"
            :mine="mine && !held"
            :look-up="held !== null" /><StatusLine v-else :runs="status" :mine="mine && !held"
        /></template>
        <template #caption>
          <SceneCaption
            :log
            :told
            :scene="staged ? null : scene"
            :narrator
            @skip="playback.skip"
            @log="open('log')"
          />
        </template>
        <template #talk>
          <template v-if="!asHand && seat !== null && !view.result">
            <UiButton
              v-if="mayBeHand"
              variant="quiet"
              icon="cards"
              :label="t('table.showHand')"
              @click="wantsHand = true"
            />
            <FaceDownButton v-if="secrets.faceDown || roomy" />
          </template>
          <UiButton
            v-if="amongBots && !view.result"
            variant="quiet"
            icon="hint"
            data-coach="hint"
            :label="t('table.hint')"
            :aria-pressed="hinting"
            :why="view.prompt ? undefined : t('table.noHint')"
            @click="hinting = !hinting"
          />
          <ChatButton :open="side || sheet === 'chat'" @click="open('chat')" />
        </template>
        <template #aids>
          <UiButton
            variant="quiet"
            icon="book"
            :label="t('table.rules')"
            @click="sheet = 'rules'"
          />
        </template>
      </component>
    </template>

    <template #notes>
      <HintNote v-if="hinting" :screens :view :events :wording @close="hinting = false" />
      <LessonCoach
        v-else-if="table.options.lesson && seat !== null && !over"
        :lesson="screens.coach(view, events)"
        :roomy
        :wording
      />
    </template>

    <ResultScreen
      v-if="over && after !== 'board'"
      :table
      :view
      :result="over"
      :screens
      :wording
      @board="after = 'board'"
      :reviewable="screens.adviser.reviews ? reviews.seats() : []"
      @replay="openReplay"
      @review="after = 'review'"
    />
    <component
      :is="screens.Board"
      v-else
      :view="boardView"
      :events
      :players
      :scene
      :match-id="match.id"
      :busy="store.busy || standIn || held !== null"
      :as-hand
      @move="play"
      @skip="playback.skip"
    />
    <ChatBubbles
      v-if="sheet !== 'chat'"
      :hushed="staged || hinting || Boolean(table.options.lesson)"
    />

    <template #foot>
      <AudienceBar v-if="!over" :game="match.game" :held="held !== null" :staged />
      <TableNotices v-if="!view.result" :rules="screens.rules" :view :players />
      <TableNotice v-else-if="after === 'board'" icon="cards" :text="t('table.over')">
        <UiButton variant="primary" icon="crown" @click="after = 'result'">{{
          t('table.toResult')
        }}</UiButton>
      </TableNotice>
    </template>

    <template v-if="side" #side>
      <h2 class="eyebrow">{{ t('table.log') }}</h2>
      <GameLog class="share" :log :told :narrator />
      <h2 class="eyebrow divided">{{ t('chat.title') }}</h2>
      <ChatPanel :class="store.chat.length > 0 ? 'share' : 'silent'" />
    </template>
  </TableLayout>

  <KeepAwake v-if="isHandheld && !view.result" />
  <LiveRegion />
  <RulesDialog v-if="sheet === 'rules'" :screens :title @close="sheet = null" />
  <UiDialog
    v-else-if="sheet"
    open
    tall
    :title="t(sheet === 'log' ? 'table.log' : 'chat.title')"
    @update:open="sheet = null"
  >
    <GameLog v-if="sheet === 'log'" class="whole" :log :told :narrator />
    <ChatPanel v-else class="whole" phrases />
  </UiDialog>
</template>

<style scoped>
.finale-screen {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  padding-bottom: var(--space-2);
}

.finale-screen > .ui-button {
  justify-self: center;
}

.share {
  flex: 1 1 0;
}

.silent :deep(.lines) {
  display: none;
}

.divided {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line-strong);
}

.whole {
  height: 100%;
}
</style>
