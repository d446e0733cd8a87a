<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { winners, type BaseView, type Result, type Seat } from '#engine/core/game'
import type { TableView } from '#engine/protocol/host-messages'
import { standings } from '#engine/protocol/standings'
import type { GameScreens } from '../contract'
import { useOwnerStore } from '../../connection/owner-store'
import { HERE, useTableStore } from '../../connection/table-store'
import { findGame } from '../../games'
import LadderResult from '../../home/ladder/LadderResult.vue'
import { usePartyDialogs } from '../../party/party-dialogs'
import { usePartyStore } from '../../party/party-store'
import StandingsTable from '../../party/StandingsTable.vue'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import { reconstructOpenly } from '../replay/moments'
import type { Wording } from '../wording'
import { playersOfGame } from './finishers'
import FrontPage from './FrontPage.vue'
import { savePicture } from './save-picture'

const props = defineProps<{
  table: TableView
  view: BaseView
  result: Result
  screens: GameScreens
  wording: Wording
  /** The seats whose turning points this device may ask for. */
  reviewable?: Seat[]
}>()
defineEmits<{ board: []; replay: [afterMoves?: number]; review: [] }>()
const { t } = useI18n()
const store = useTableStore()
const ownerStore = useOwnerStore()
const party = usePartyStore()
const dialogs = usePartyDialogs()

// The last move may arrive before the table says that the game is over.
watch(
  () => props.table.stage,
  (stage) => stage === 'finished' && store.askRecord(),
  { immediate: true },
)
const players = computed(() => playersOfGame(props.table))
/** One table's score counts its bots too. */
const ranked = computed(() =>
  party.hasSeveralTables || party.queue.length > 0 ? party.ranked : standings(props.table.players),
)
const reconstruction = computed(() =>
  store.record ? reconstructOpenly(props.screens.rules, store.record) : undefined,
)
/** Going on up the ladder opens a new table, which only the owner can do. */
const climbs = computed(
  () => props.table.ladder && props.view.seat === 0 && ownerStore.owner && store.address === HERE,
)
const title = computed(() => findGame(props.table.game)?.title ?? '')
const hasLost = computed(() => props.reviewable?.every((seat) => props.result.places[seat] !== 1))

// Each story leads there.
onMounted(() => void import('../ReplayScreen.vue'))

const frontPage = useTemplateRef('frontPage')
const save = (): Promise<void> =>
  savePicture(frontPage.value?.$el as HTMLElement, `backroom-${props.table.game}.png`)

// The board that had the keyboard's place has gone. Someone in the chat keeps theirs.
const page = useTemplateRef('page')
onMounted(() => {
  if (store.bigScreen || document.activeElement !== document.body) return
  // After touches alone, the browser would take this for the keyboard's doing, and draw a ring.
  page.value?.focus(matchMedia('(pointer: coarse)').matches ? { focusVisible: false } : {})
})

function startRealGame(): void {
  store.send({ type: 'backToLobby' })
  store.send({ type: 'configure', options: { ...props.table.options, lesson: false } })
}
</script>

<template>
  <div class="result-screen" data-testid="result">
    <div ref="page" class="page" role="region" tabindex="0" :aria-label="t('result.title')">
      <div class="columns">
        <FrontPage
          ref="frontPage"
          :title
          :view
          :result
          :players
          :screens
          :wording
          :reconstruction
          :still="store.bigScreen"
          @replay="$emit('replay', $event)"
        />
        <UiPanel v-if="!store.bigScreen" class="night" :title="t('result.night')">
          <template #aside
            ><UiButton
              variant="quiet"
              icon="crown"
              :label="t('party.title')"
              @click="dialogs.open('evening')"
          /></template>
          <StandingsTable :ranked :you="table.you.name" :most="6"
        /></UiPanel>
      </div>
    </div>

    <LadderResult v-if="climbs" :table :won="winners(result).includes(0)" />
    <div v-if="!store.bigScreen || table.you.runs" class="next">
      <template v-if="!store.bigScreen">
        <UiButton icon="cards" size="small" @click="$emit('board')">{{
          t('result.board')
        }}</UiButton>
        <UiButton icon="play" size="small" :disabled="!reconstruction" @click="$emit('replay')">
          {{ t('result.replay') }}
        </UiButton>
        <UiButton
          icon="download"
          data-testid="save-page"
          size="small"
          :disabled="!reconstruction"
          @click="save"
          >{{ t('result.save') }}</UiButton
        >
        <UiButton
          v-if="reviewable?.length"
          icon="hint"
          size="small"
          data-testid="ask-review"
          :disabled="!reconstruction"
          @click="$emit('review')"
        >
          {{ t(hasLost ? 'review.whyLost' : 'review.title') }}
        </UiButton>
      </template>
      <template v-if="table.you.runs">
        <UiButton guarded icon="people" size="small" @click="store.send({ type: 'backToLobby' })">
          {{ t('result.lobby') }}
        </UiButton>
        <UiButton v-if="table.options.lesson" variant="primary" @click="startRealGame">
          {{ t('result.realGame') }}
        </UiButton>
        <UiButton
          v-else-if="!climbs"
          guarded
          :variant="party.hasSeveralTables ? 'secondary' : 'primary'"
          icon="replay"
          @click="store.send({ type: 'start' })"
        >
          {{ t('result.rematch') }}
        </UiButton>
        <UiButton
          v-if="party.hasSeveralTables"
          variant="primary"
          icon="shuffle"
          @click="dialogs.open('evening')"
        >
          {{ t('result.nextRound') }}
        </UiButton>
      </template>
      <p v-else>{{ t('result.stay') }}</p>
    </div>
  </div>
</template>

<style scoped>
.result-screen {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.page {
  position: relative;
  flex: 1;
  min-height: 0;
  padding: min(var(--space-4), 2.5vw);
  overflow: hidden auto;
  outline-offset: -3px;
}

.standings-table {
  font-size: var(--text-sm);
}

.night :deep(.ui-button) {
  margin: calc(-1 * var(--space-3));
}

.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  max-width: 84rem;
  min-height: 100%;
  margin-inline: auto;
}

.next {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 6px;
  padding: 6px;
  border-top: 1px solid var(--brass-600);
  background: var(--felt-950);
}

.next > button {
  flex: 1 1 auto;
  max-width: 24rem;
}

.next p {
  padding-inline: var(--space-2);
  color: var(--text-soft);
  font-size: var(--text-sm);
  text-align: center;
}

@container board (min-width: 46rem) {
  .next > button {
    flex: 0 1 auto;
    min-width: 10rem;
  }
}

/* With large text, the buttons would leave the scores no room. */
@container board (max-width: 18rem) {
  .result-screen {
    display: block;
    overflow-y: auto;
  }
}
</style>
