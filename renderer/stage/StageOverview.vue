<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import SettingsButton from '../app/SettingsButton.vue'
import { findGame } from '../games'
import InviteCard from '../lobby/InviteCard.vue'
import BigScreenButton from '../lobby/options/BigScreenButton.vue'
import { usePartyStore } from '../party/party-store'
import StandingsTable from '../party/StandingsTable.vue'
import BackroomLogo from '../ui/BackroomLogo.vue'
import PlayerName from '../ui/PlayerName.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import QrCode from '../ui/QrCode.vue'
import UiButton from '../ui/UiButton.vue'

/** With more tables than this there is room for faces, but not for names. */
const MOST_WITH_NAMES = 4
const ROWS = 8

defineProps<{ table: TableView }>()
defineEmits<{ follow: [table: number] }>()
const { t } = useI18n()
const party = usePartyStore()
</script>

<template>
  <main class="stage-overview" data-testid="overview">
    <section v-if="party.ranked.length > 0" class="side">
      <h1>{{ t('party.standings.title') }}</h1>
      <StandingsTable :ranked="party.ranked" :most="ROWS" />
      <p v-if="table.invite" class="invite">
        <span class="eyebrow">{{ t('stage.join') }}</span>
        <QrCode :text="table.invite" :label="t('table.joinCode', { invite: table.invite })" />
      </p>
    </section>
    <section v-else class="side" :aria-label="t('lobby.invite')">
      <BackroomLogo inline />
      <InviteCard :table />
    </section>
    <div class="tables" :class="{ many: party.tables.length > MOST_WITH_NAMES }">
      <section
        v-for="{ number, game, stage, seats } in party.tables"
        :key="number"
        :aria-label="t('party.table', { number })"
      >
        <header>
          <h2>{{ t('party.table', { number }) }}</h2>
          <UiButton size="small" icon="tv" @click="$emit('follow', number)">
            {{ t('stage.follow') }}
          </UiButton>
        </header>
        <p>{{ findGame(game)?.title }} · {{ t(`party.stages.${stage}`) }}</p>
        <ol>
          <li v-for="({ name, portrait }, seat) in seats" :key="name">
            <PlayerPortrait :portrait :seat />
            <PlayerName :name :class="{ 'sr-only': party.tables.length > MOST_WITH_NAMES }" />
          </li>
        </ol>
      </section>
    </div>
    <footer><BigScreenButton /><SettingsButton /></footer>
  </main>
</template>

<style scoped>
.stage-overview {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) auto / 24rem minmax(0, 1fr);
  align-items: center;
  gap: 0 2rem;
  padding: 1rem 2rem 0.4rem;
}

.side {
  --code: 20rem;
  --address: 1.6rem;
  display: grid;
  grid-row: 1 / -1;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7rem;
  font-size: 1.2rem;
  text-align: center;
}

.backroom-logo {
  justify-self: center;
  font-size: 2.2rem;
}

.invite,
header,
li,
footer {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-width: 0;
}

.invite,
footer {
  justify-content: center;
}

.invite svg {
  width: 6rem;
}

.tables {
  --portrait: 2.7rem;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6rem;
}

.tables > * {
  padding: 0.4rem 0.8rem 0.7rem;
  border: 2px solid var(--line-strong);
  border-radius: var(--radius-lg);
  background: var(--well);
}

header {
  justify-content: space-between;
}

h2 {
  font-size: 1.6rem;
}

ol {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
  margin-top: 0.5rem;
  font-weight: 600;
}

.many ol {
  --portrait: 2.3rem;
  display: flex;
  margin-top: 0.2rem;
}
</style>
