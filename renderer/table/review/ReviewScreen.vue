<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import type { GameRecord } from '#engine/protocol/fields'
import { displayName } from '../../locales/names'
import { useBackToClose } from '../../ui/back-button'
import { vHeadline } from '../../ui/headline'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import UiButton from '../../ui/UiButton.vue'
import UiChoice from '../../ui/UiChoice.vue'
import type { GameScreens } from '../contract'
import ReplayScreen from '../ReplayScreen.vue'
import { useWording } from '../wording'
import PointCard from './PointCard.vue'
import PointNote from './PointNote.vue'
import { showPoints, type ShownPoint } from './points'
import ReviewProgress from './ReviewProgress.vue'
import type { ReviewSource } from './source'

const props = defineProps<{ record: GameRecord; screens: GameScreens; source: ReviewSource }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
const wording = useWording(props.record.game, props.record.players)

const seat = ref(props.source.seats()[0] ?? 0)
const choices = computed(() =>
  props.source
    .seats()
    .map((value) => ({ value, label: displayName(at(props.record.players, value).name) })),
)
const review = computed(() => props.source.reviewOf(seat.value))
const online = computed(() => props.source.isOnline(seat.value))
// Asking again after a dropped link takes the review up where it is.
watch(
  [seat, online],
  () => online.value && review.value?.status !== 'done' && props.source.ask(seat.value),
  { immediate: true },
)

const done = computed(() => (review.value?.status === 'done' ? review.value : undefined))
const points = computed(
  () => done.value && showPoints(props.screens, props.record, seat.value, done.value.points),
)
const verdict = computed(() => {
  if (done.value?.decisions === 0) return 'noDecisions'
  if (points.value?.length === 0) return 'flawless'
  return points.value?.some(({ sure }) => sure) ? 'found' : 'closeCalls'
})

const opened = shallowRef<ShownPoint | null>(null)
const page = useTemplateRef('page')
let place: { button: EventTarget | null; scrollTop: number } | undefined

function open(point: ShownPoint, { currentTarget }: MouseEvent): void {
  place = { button: currentTarget, scrollTop: page.value?.scrollTop ?? 0 }
  opened.value = point
}

async function comeBack(): Promise<void> {
  opened.value = null
  await nextTick()
  page.value?.scrollTo(0, place?.scrollTop ?? 0)
  if (place?.button instanceof HTMLElement) place.button.focus({ preventScroll: true })
}

useBackToClose(
  () => true,
  () => emit('close'),
)
useBackToClose(() => opened.value !== null, comeBack)
</script>

<template>
  <ReplayScreen v-if="opened" :record :after-moves="opened.index" :seat @close="comeBack">
    <template #note="{ hasMovedOn, goBack }"
      ><PointNote :point="opened" :wording :has-moved-on @back="goBack"
    /></template>
  </ReplayScreen>
  <main v-show="!opened" class="review-screen" data-testid="review">
    <header>
      <UiButton variant="quiet" icon="back" :label="t('review.close')" @click="emit('close')" />
      <h1 v-headline>{{ t('review.title') }}</h1>
    </header>
    <div ref="page" class="page" role="region" tabindex="0" :aria-label="t('review.title')">
      <UiChoice
        v-if="choices.length > 1"
        v-model="seat"
        hide-label
        :label="t('review.whose')"
        :options="choices"
      />
      <div class="verdict" :class="{ alone: !points?.length }" role="status">
        <PlayerPortrait v-if="!points?.length" portrait="doc" />
        <template v-if="done && points">
          <h2 v-if="points.length === 0">{{ t(`review.heading.${verdict}`) }}</h2>
          <p>{{ t(`review.verdict.${verdict}`, done.decisions) }}</p>
        </template>
        <ReviewProgress v-else :review :online @retry="source.ask(seat)" />
      </div>
      <template v-if="points?.length">
        <ol>
          <li v-for="point in points" :key="`${seat} ${point.index}`">
            <PointCard :point :adviser="screens.adviser" :wording @open="open(point, $event)" />
          </li>
        </ol>
        <p class="method">{{ t('review.method') }}</p>
      </template>
    </div>
  </main>
</template>

<style scoped>
.review-screen {
  position: fixed;
  inset: 0;
  display: flex;
  flex-direction: column;
  background: var(--lamplight);
}

header {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  border-bottom: 1px solid var(--brass-600);
  background: var(--felt-950);
}

header > button {
  font-size: 17px;
  outline-offset: -3px;
}

h1 {
  min-width: 0;
  font-size: min(var(--text-lg), 7vw);
}

.page {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  gap: min(var(--space-5), 3vw);
  min-height: 0;
  padding: min(var(--space-5), 3vw);
  overflow: hidden auto;
  outline-offset: -3px;
}

.ui-choice {
  width: min(32rem, 100%);
}

.verdict,
.method {
  max-width: 46rem;
  line-height: 1.25;
  text-align: center;
  text-wrap: balance;
}

.verdict {
  margin-top: auto;
  font-size: clamp(0.9375rem, 2vw, var(--text-lg));
}

.alone {
  --portrait: min(7rem, 22vh);
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  width: min(28rem, 100%);
  margin-bottom: auto;
}

ol {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: inherit;
  width: 100%;
}

li {
  display: grid;
  flex: 1 1 18rem;
  grid-template-columns: minmax(0, 1fr);
  max-width: 27rem;
}

.method {
  margin-bottom: auto;
  color: var(--text-soft);
  font-size: var(--text-sm);
}

@media (min-width: 64rem) {
  header {
    padding: 3px 6px;
  }
}
</style>
