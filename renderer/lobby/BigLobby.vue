<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { TableView } from '../../engine/protocol/host-messages'
import { findGame } from '../games'
import BigScreenButton from '../seats/BigScreenButton.vue'
import { fillTelevision } from '../table/big-screen'
import BackroomLogo from '../ui/BackroomLogo.vue'
import QrCode from '../ui/QrCode.vue'
import SeatRing from './SeatRing.vue'
import { whyNoStart } from './vacancy'

defineProps<{ table: TableView }>()
const { t } = useI18n()
fillTelevision()
</script>

<template>
  <main class="big-lobby" data-testid="lobby">
    <div class="invite">
      <BackroomLogo inline />
      <template v-if="table.invite">
        <QrCode :text="table.invite" :label="t('lobby.qrCode', { address: table.invite })" />
        <p>{{ t(table.locked ? 'lobby.lockedNow' : 'lobby.scan') }}</p>
        <p class="address" translate="no">{{ table.invite.replace('http://', '') }}</p>
      </template>
      <p v-else>{{ t('lobby.private') }}</p>
    </div>
    <div class="seats">
      <SeatRing :table>
        <h1>{{ findGame(table.game)?.title ?? table.game }}</h1>
        <p role="status">{{ whyNoStart(table) ?? t('lobby.waitForDeal') }}</p>
      </SeatRing>
      <BigScreenButton />
    </div>
  </main>
</template>

<style scoped>
.big-lobby {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: var(--space-5) var(--space-6);
  min-height: 100dvh;
  padding: var(--space-3) 4vw;
}

.invite,
.seats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: var(--space-2);
  min-width: 0;
  text-align: center;
}

.invite {
  flex: 0 1 max(16rem, 32vw);
}

.seats {
  flex: 1 1 20rem;
}

.backroom-logo {
  margin-bottom: var(--space-2);
  font-size: min(var(--text-xl), 8vw);
}

.qr-code {
  max-width: 56dvh;
}

.address {
  color: var(--accent);
  font-size: var(--text-xl);
  font-weight: 600;
}

.seat-ring {
  width: 100%;
}

h1 {
  font-size: var(--text-2xl);
}
</style>
