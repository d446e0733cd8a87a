<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useOwnerStore } from '../connection/owner-store'
import { HERE, useTableStore } from '../connection/table-store'
import LockSwitch from './options/LockSwitch.vue'
import SettingsButton from '../app/SettingsButton.vue'
import { usePartyDialogs } from '../party/party-dialogs'
import PartyBar from '../party/PartyBar.vue'
import { fillWindow } from '../table/fill-window'
import ChatPanel from '../table/chat/ChatPanel.vue'
import { useDeviceSeats } from '../table/seats/device-seats'
import BackroomLogo from '../ui/BackroomLogo.vue'
import UiButton from '../ui/UiButton.vue'
import UiPanel from '../ui/UiPanel.vue'
import GamePanel from './GamePanel.vue'
import InviteCard from './InviteCard.vue'
import LobbySeats from './LobbySeats.vue'

defineProps<{ table: TableView }>()
const { t } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()
const { standUp } = useDeviceSeats()
const dialogs = usePartyDialogs()
fillWindow()

function goHome(): void {
  // Nobody should be dealt a hand at another's table after walking out of its lobby.
  if (store.address !== HERE) standUp()
  store.leave()
}
</script>

<template>
  <div class="lobby" :class="{ runs: table.you.runs }" data-testid="lobby">
    <header>
      <div class="tools">
        <UiButton
          v-if="ownerStore.owner"
          variant="quiet"
          icon="home"
          :label="t('app.home')"
          @click="goHome"
        />
        <UiButton
          variant="quiet"
          icon="crown"
          :label="t('party.title')"
          @click="dialogs.open('evening')"
        />
      </div>
      <BackroomLogo inline />
      <div class="tools"><SettingsButton /></div>
    </header>
    <PartyBar :table />
    <main>
      <LobbySeats class="seats" :table />
      <UiPanel class="invite" :title="t('lobby.invite')">
        <InviteCard :table />
        <LockSwitch v-if="table.you.runs" :table />
      </UiPanel>
      <GamePanel class="game" :table />
      <UiPanel class="chat" :aria-label="t('lobby.chat')"><ChatPanel /></UiPanel>
    </main>
  </div>
</template>

<style scoped>
.lobby {
  display: flex;
  flex-direction: column;
  max-width: 92rem;
  min-height: 100dvh;
  margin-inline: auto;
  padding: var(--space-1) min(var(--space-5), 3vw) var(--space-4);
}

header {
  display: grid;
  grid-template-columns: 1fr minmax(0, auto) 1fr;
  place-items: center start;
  padding-bottom: min(var(--space-3), 1.5dvh);
}

.backroom-logo {
  grid-column: 2;
  font-size: min(var(--text-lg), 6vw);
}

.tools {
  display: flex;
}

.tools:last-child {
  justify-self: end;
}

.party-bar {
  margin-bottom: var(--space-3);
}

main {
  display: grid;
  grid-template: 'seats' 'game' 'chat' 'invite' / minmax(0, 1fr);
  gap: var(--space-4) var(--space-5);
  margin-block: auto;
}

.runs main {
  grid-template-areas: 'seats' 'invite' 'game' 'chat';
}

.seats {
  grid-area: seats;
  /* Not centred, or each arrival would move the buttons under the owner's hand. */
  align-self: start;
}

.invite {
  display: grid;
  grid-area: invite;
  grid-template: auto 1fr / minmax(0, 1fr);
  align-items: start;
}

.game {
  grid-area: game;
}

.chat {
  display: grid;
  grid-area: chat;
  grid-template-columns: minmax(0, 1fr);
}

@media (min-width: 46rem) {
  .lobby main {
    grid-template: 'seats invite' 'game chat' / minmax(0, 3fr) minmax(0, 2fr);
  }
}

@media (min-width: 70rem) {
  .lobby main {
    --chair: clamp(4.25rem, 10.5dvh, 6.5rem);
    grid-template-areas: 'invite seats game' 'invite seats chat';
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.8fr) minmax(0, 1fr);
    grid-template-rows: auto 1fr;
    min-height: min(48rem, 100dvh - 5rem);
  }

  .lobby .party-bar + main {
    min-height: min(48rem, 100dvh - 9.5rem);
  }

  .seats {
    padding-top: 2dvh;
  }
}
</style>
