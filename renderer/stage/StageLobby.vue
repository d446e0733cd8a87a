<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import BigScreenButton from '../lobby/options/BigScreenButton.vue'
import SettingsButton from '../app/SettingsButton.vue'
import { usePartyStore } from '../party/party-store'
import UiButton from '../ui/UiButton.vue'
import BackroomLogo from '../ui/BackroomLogo.vue'
import GameChoice from '../lobby/GameChoice.vue'
import InviteCard from '../lobby/InviteCard.vue'
import LobbySeats from '../lobby/LobbySeats.vue'

defineProps<{ table: TableView }>()
defineEmits<{ overview: [] }>()
const party = usePartyStore()
const { t } = useI18n()
</script>

<template>
  <main class="big-lobby" :class="{ runs: table.you.runs }" data-testid="lobby">
    <section class="invite" :aria-label="t('lobby.invite')">
      <BackroomLogo inline />
      <InviteCard :table />
    </section>
    <div class="seats">
      <LobbySeats :table />
      <div class="foot">
        <GameChoice v-if="table.you.runs" :table />
        <UiButton
          v-if="party.hasSeveralTables"
          variant="quiet"
          icon="people"
          @click="$emit('overview')"
          >{{ t('stage.allTables') }}</UiButton
        >
        <BigScreenButton />
        <SettingsButton />
      </div>
    </div>
  </main>
</template>

<style scoped>
.big-lobby {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: var(--space-5) 4vw;
  min-height: 100dvh;
  padding: var(--space-3) 4vw;
}

.invite,
.seats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  min-width: 0;
}

.invite {
  --code: min(54dvh, 100dvh - 12rem);
  --address: min(var(--text-2xl), max(var(--text-lg), 2.7vw));
  flex: 0 1 max(16rem, 32vw);
}

.seats {
  --chair: clamp(44px, min(12dvh, 14vw), 6rem);
  flex: 1 1 20rem;
}

.runs .seats {
  --chair: clamp(44px, min(9dvh, 14vw), 6rem);
}

.seats :deep(.seat-ring) {
  font-size: clamp(1rem, 1.6vw, var(--text-lg));
}

.backroom-logo {
  justify-self: center;
  font-size: min(var(--text-2xl), 8vw, 6dvh);
}

.foot {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
}
</style>
