<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '#engine/core/game'
import type { TableView } from '#engine/protocol/host-messages'
import { useProfileStore } from '../connection/profile-store'
import { useDeviceSeats } from '../table/seats/device-seats'
import { roleOf } from '../table/seats/role'
import SeatBadge from '../ui/SeatBadge.vue'
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import AppearanceDialog from './appearance/AppearanceDialog.vue'
import type { AppearanceRequest } from './appearance/request'
import QueueButton from './QueueButton.vue'

const props = defineProps<{ table: TableView }>()
const emit = defineEmits<{ watch: [request: AppearanceRequest] }>()
const { t } = useI18n()
const profile = useProfileStore()
const { claim } = useDeviceSeats()

const asking = ref<Seat | null>(null)
const absent = computed(() =>
  props.table.players.find(({ away }, seat) => away && seat === asking.value),
)
const naming = ref(false)

function ask(request: AppearanceRequest): void {
  if (asking.value !== null) claim({ type: 'askSeat', seat: asking.value, ...request })
}

function watchTable(): void {
  if (profile.name) emit('watch', { name: profile.name, face: profile.face })
  else naming.value = true
}
</script>

<template>
  <ul class="seats">
    <li v-for="(player, seat) in table.players" :key="seat">
      <UiButton :class="{ free: player.away || player.bot }" @click="asking = seat">
        <SeatBadge :player :seat>{{ roleOf(player) || t('seats.roles.playing') }}</SeatBadge>
        <UiIcon name="right" />
      </UiButton>
    </li>
  </ul>
  <div class="choices">
    <QueueButton variant="primary" />
    <UiButton icon="eye" @click="watchTable">{{ t('lobby.watch') }}</UiButton>
  </div>
  <AppearanceDialog
    v-if="asking !== null"
    :title="t('seats.ask')"
    :action="t(table.you.runs ? 'lobby.sit' : 'seats.askThis')"
    :hint="table.you.runs ? undefined : t('seats.askHint')"
    :name="profile.name || (absent?.name ?? '')"
    :seat="asking"
    @submit="ask"
    @close="asking = null"
  />
  <AppearanceDialog
    v-if="naming"
    :title="t('lobby.watch')"
    :action="t('party.watch')"
    name=""
    @submit="emit('watch', $event)"
    @close="naming = false"
  />
</template>

<style scoped>
.choices,
.seats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.seats .ui-button {
  justify-content: space-between;
  width: 100%;
  padding-inline: var(--space-2);
  border-color: var(--line);
}

.seats .free {
  border-color: var(--accent);
}
</style>
