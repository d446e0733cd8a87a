<script setup lang="ts">
import { defineAsyncComponent, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '#engine/core/game'
import { useOwnerStore } from '../../connection/owner-store'
import { useProfileStore } from '../../connection/profile-store'
import { useTableStore } from '../../connection/table-store'
import InviteCard from '../../lobby/InviteCard.vue'
import { isolated } from '../wording'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import BigScreenButton from '../../lobby/options/BigScreenButton.vue'
import ConfirmDialog, { type Question } from '../../ui/ConfirmDialog.vue'
import { useDeviceSeats } from './device-seats'
import DeviceSettings from '../../app/DeviceSettings.vue'
import AppearanceDialog from '../../lobby/appearance/AppearanceDialog.vue'
import LockSwitch from '../../lobby/options/LockSwitch.vue'
import PaceChoice from '../../lobby/options/PaceChoice.vue'
import SeatRow from './SeatRow.vue'
import { useWaitedFor } from './waited-for'
import QueueButton from '../../lobby/QueueButton.vue'
import { usePartyDialogs } from '../../party/party-dialogs'
import SpectatorList from './SpectatorList.vue'
import type { AppearanceRequest } from '../../lobby/appearance/request'

const ClockChoice = defineAsyncComponent(() => import('../../party/ClockChoice.vue'))

const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
const ownerStore = useOwnerStore()
const profile = useProfileStore()
const store = useTableStore()
const { claim } = useDeviceSeats()
const dialogs = usePartyDialogs()
const waitedFor = useWaitedFor()

const asking = ref<Seat | null>(null)
const question = shallowRef<Question | null>(null)

/** Whoever asks for an absent player's seat is most often that player, on another device. */
function likelyName(seat: Seat): string {
  const player = store.table?.players[seat]
  return (
    (store.seated.length === 0 && (store.table?.you.name ?? profile.name)) ||
    (player?.away ? player.name : '')
  )
}

function ask(seat: Seat, request: AppearanceRequest): void {
  claim({ type: 'askSeat', seat, ...request })
  emit('close')
}

function openEvening(): void {
  emit('close')
  dialogs.open('evening')
}

function remove(seat: Seat, name: string): void {
  question.value = {
    title: t('seats.removeTitle'),
    text: t('seats.removeText', { name: isolated(name) }),
    action: t('seats.remove'),
    act: () => store.send({ type: 'removeSeat', seat }),
  }
}

function abandon(): void {
  question.value = {
    title: t('seats.abandonTitle'),
    text: t('seats.abandonText'),
    action: t('seats.abandon'),
    act: () => store.send({ type: 'backToLobby' }),
  }
}
</script>

<template>
  <UiDialog v-if="store.table" open wide :title="t('seats.title')" @update:open="emit('close')">
    <div class="columns">
      <div class="column">
        <ul :aria-label="t('seats.seats')">
          <SeatRow
            v-for="(player, seat) in store.table.players"
            :key="seat"
            :table="store.table"
            :player
            :seat
            :waited-for="waitedFor.includes(seat)"
            @ask="asking = seat"
            @remove="remove(seat, player.name)"
          />
        </ul>
        <QueueButton
          v-if="store.seated.length === 0 && !store.table.you.queued && !store.bigScreen"
        />
        <SpectatorList :table="store.table" />
        <template v-if="store.table.you.runs"
          ><PaceChoice :table="store.table" /><LockSwitch :table="store.table" /><ClockChoice
            :table="store.table"
        /></template>
        <div class="exits">
          <UiButton icon="crown" @click="openEvening">{{ t('party.title') }}</UiButton>
          <UiButton v-if="ownerStore.owner && !store.bigScreen" icon="home" @click="store.leave">{{
            t('app.home')
          }}</UiButton>
          <UiButton
            v-if="store.table.you.runs && store.table.stage === 'playing'"
            icon="leave"
            @click="abandon"
          >
            {{ t('seats.abandon') }}
          </UiButton>
          <BigScreenButton v-if="store.seated.length === 0" />
        </div>
      </div>
      <div class="column">
        <InviteCard :table="store.table" />
        <DeviceSettings />
      </div>
    </div>
    <AppearanceDialog
      v-if="asking !== null"
      :title="t(store.seated.length > 0 ? 'seats.addPlayer' : 'seats.ask')"
      :action="t('seats.askThis')"
      :hint="store.table.you.runs ? undefined : t('seats.askHint')"
      :name="likelyName(asking)"
      :seat="asking"
      @submit="(request) => asking !== null && ask(asking, request)"
      @close="asking = null"
    />
    <ConfirmDialog v-model="question" />
  </UiDialog>
</template>

<style scoped>
.columns {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-5) var(--space-6);
}

.column {
  display: grid;
  flex: 1 1 15rem;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-3);
  min-width: 0;
}

.column:first-child {
  flex: 5 1 24rem;
}

.exits {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.exits > * {
  flex: 1 1 auto;
}
</style>
