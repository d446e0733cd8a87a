<script setup lang="ts">
import { computed, defineAsyncComponent, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BaseOptions } from '#engine/core/game'
import type { OwnerAnswers } from '#engine/protocol/owner-messages'
import type { LadderTable } from '#engine/core/ladder'
import { GAMES } from '../games'
import type { GameEntry } from '../table/contract'
import { useOwnerStore } from '../connection/owner-store'
import { useNoticeStore } from '../app/notices'
import { useTableStore } from '../connection/table-store'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import CreditsButton from '../app/CreditsButton.vue'
import { vHeadline } from '../ui/headline'
import SettingsButton from '../app/SettingsButton.vue'
import { fillWindow } from '../table/fill-window'
import { loadGame } from '../table/load-game'
import BackroomLogo from '../ui/BackroomLogo.vue'
import BotsDialog from './BotsDialog.vue'
import GameBox from './GameBox.vue'
import LadderDialog from './ladder/LadderDialog.vue'
import NearbyTables from './NearbyTables.vue'
import OpenGame from './OpenGame.vue'
import { useOpenTable, type Rival } from './open-table'
import PastEvenings from './PastEvenings.vue'
import PlayerCard from './PlayerCard.vue'
import SavedGames from './SavedGames.vue'

const SavedReplay = defineAsyncComponent(() => import('./SavedReplay.vue'))

const { t } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()
const { went } = useNoticeStore()
const { question, host, playBots, climb, learn, resume, resumeEvening, close } = useOpenTable()
fillWindow()

// One of these is the owner's next screen, and the host that serves them is this machine.
onMounted(() => {
  void import('../lobby/LobbyScreen.vue')
  void import('../table/seats/PlayScreen.vue')
  for (const { id } of GAMES) void loadGame(id)
})

const player = useTemplateRef('player')
const why = computed(() => player.value?.problem)
const againstBots = shallowRef<GameEntry | null>(null)
const replayed = shallowRef<{ save: string; record: OwnerAnswers['readRecord'] } | null>(null)
const onLadder = shallowRef<GameEntry | null>(null)

watch(
  [() => ownerStore.online, () => ownerStore.desk?.table?.stage],
  ([online]) => online && ownerStore.ask({ type: 'refresh' }),
  { immediate: true },
)

function deal(rivals: Rival[], options: BaseOptions): void {
  if (againstBots.value) playBots(againstBots.value, rivals, options)
  againstBots.value = null
}

function sitAt(table: LadderTable): void {
  if (onLadder.value) climb(onLadder.value, table)
  onLadder.value = null
}

async function replay(save: string): Promise<void> {
  const outcome = await ownerStore.ask({ type: 'readRecord', save })
  if (went(outcome)) replayed.value = { save, record: outcome.answer }
}
</script>

<template>
  <SavedReplay v-if="replayed" v-bind="replayed" @close="replayed = null" />
  <div v-else class="home" :aria-busy="store.preparing" data-testid="home">
    <header>
      <div class="brand">
        <h1 v-headline><BackroomLogo inline /></h1>
        <p>{{ t('home.motto') }}</p>
      </div>
      <div class="player">
        <PlayerCard ref="player" />
        <SettingsButton />
      </div>
    </header>
    <main>
      <OpenGame @resume="resume" @resume-evening="resumeEvening" @close="close" />
      <div class="ways">
        <GameBox
          v-for="game in GAMES"
          :key="game.id"
          :game
          :why
          @host="host(game)"
          @bots="againstBots = game"
          @ladder="onLadder = game"
          @learn="learn(game)"
        />
        <NearbyTables />
      </div>
      <PastEvenings @resume="resumeEvening" />
      <SavedGames @resume="resume" @replay="replay" />
    </main>
    <footer>
      <span>{{ t('home.version', { version: ownerStore.desk?.version }) }}</span>
      <CreditsButton />
    </footer>

    <BotsDialog v-if="againstBots" :game="againstBots" @deal="deal" @close="againstBots = null" />
    <LadderDialog v-if="onLadder" :game="onLadder" @play="sitAt" @close="onLadder = null" />
    <ConfirmDialog v-model="question" />
  </div>
</template>

<style scoped>
.home,
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: min(var(--space-5), 4vw);
}

.home {
  align-content: center;
  max-width: max(76rem, 78vw);
  min-height: 100dvh;
  margin-inline: auto;
  padding: min(var(--space-5), 4vw) min(var(--space-5), 3vw) var(--space-2);
}

.home[aria-busy='true'] {
  cursor: progress;
}

header,
footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-4) var(--space-5);
}

.brand {
  flex: 100 1 auto;
}

h1 {
  font-size: min(2.75rem, 10.5vw);
}

.brand p,
footer {
  color: var(--text-soft);
}

.player {
  display: grid;
  flex: 1 1 22.5rem;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: var(--space-1);
}

.ways {
  display: flex;
  flex-wrap: wrap;
  gap: inherit;
}

.ways > * {
  flex: 1 1 18rem;
}

footer {
  gap: 0 var(--space-3);
  margin-top: calc(-1 * var(--space-3));
  font-size: var(--text-sm);
}

@media (max-width: 46rem) {
  .brand {
    text-align: center;
    text-wrap: balance;
  }
}
</style>
