<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useOwnerStore } from '../connection/owner-store'
import { useNoticeStore } from '../app/notices'
import { HERE, useTableStore } from '../connection/table-store'
import { BIG_SCREEN } from '../app/current-table'
import BigScreenButton from './options/BigScreenButton.vue'
import TelevisionButton from '../stage/TelevisionButton.vue'
import DecoRule from '../ui/DecoRule.vue'
import QrCode from '../ui/QrCode.vue'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'

const JoinHelp = defineAsyncComponent(() => import('./JoinHelp.vue'))
const AddressPicker = defineAsyncComponent(() => import('./AddressPicker.vue'))

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()
const { went } = useNoticeStore()

/** Only at one's own table. */
const network = computed(() =>
  ownerStore.owner && store.address === HERE ? ownerStore.desk?.network : undefined,
)
/** The second window has no key, so it cannot follow the app to another host's table. */
const hasSecondWindow = computed(() => Boolean(window.backroom && network.value))
const address = computed(() => props.table.invite?.replace('http://', ''))
const open = ref<'help' | 'television' | null>(null)

async function share(): Promise<void> {
  went(await ownerStore.ask({ type: 'shareTable' }))
}
</script>

<template>
  <div class="invite-card">
    <template v-if="table.invite">
      <QrCode :text="table.invite" :label="t('lobby.qrCode', { address: table.invite })" />
      <p class="how">{{ t(table.locked ? 'lobby.lockedNow' : 'lobby.scan') }}</p>
      <p class="address" data-testid="invite" translate="no">
        {{ address }}
      </p>
      <AddressPicker v-if="network && network.addresses.length > 1 && !store.bigScreen" :network />
    </template>
    <p v-else-if="network?.open">{{ t('lobby.noNetwork') }}</p>
    <template v-else>
      <p>{{ t('lobby.private') }}</p>
      <UiButton v-if="network" icon="wifi" @click="share">{{ t('lobby.share') }}</UiButton>
    </template>

    <TelevisionButton v-if="hasSecondWindow && !store.bigScreen" />
    <div v-if="network || !store.bigScreen" class="links">
      <UiButton
        v-if="network && (table.invite || network.open)"
        variant="quiet"
        size="small"
        icon="help"
        @click="open = 'help'"
      >
        {{ t('help.title') }}
      </UiButton>
      <UiButton
        v-if="table.invite && !store.bigScreen"
        variant="quiet"
        size="small"
        icon="tv"
        @click="open = 'television'"
      >
        {{ t(hasSecondWindow ? 'lobby.television.ownBrowser' : 'lobby.television.title') }}
      </UiButton>
    </div>

    <JoinHelp
      v-if="open === 'help' && network"
      :network
      :locked="table.locked"
      @close="open = null"
    />
    <UiDialog
      v-if="open === 'television'"
      open
      :title="t('lobby.television.title')"
      @update:open="open = null"
    >
      <div class="invite-card">
        <p>{{ t('lobby.television.what') }}</p>
        <p>{{ t('lobby.television.open') }}</p>
        <p class="address" translate="no">{{ `${address}/${BIG_SCREEN}` }}</p>
        <template v-if="!hasSecondWindow && (table.stage === 'lobby' || store.seated.length === 0)">
          <DecoRule />
          <p>{{ t('lobby.television.here') }}</p>
          <BigScreenButton prominent />
        </template>
      </div>
    </UiDialog>
  </div>
</template>

<style scoped>
.invite-card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  text-align: center;
  text-wrap: balance;
}

.qr-code {
  justify-self: center;
  max-width: min(100%, var(--code, min(70dvh, 20rem)));
  margin-bottom: var(--space-1);
}

.how {
  color: var(--text-soft);
  font-size: var(--text-sm);
}

.address {
  color: var(--accent);
  font-size: var(--address, var(--text-lg));
  font-weight: 600;
  letter-spacing: 0.03em;
  user-select: all;
}

.links {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-3);
  justify-content: center;
}
</style>
