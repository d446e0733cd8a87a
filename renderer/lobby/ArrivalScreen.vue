<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '#engine/core/game'
import type { TableView } from '#engine/protocol/host-messages'
import { findGame } from '../games'
import { useProfileStore } from '../connection/profile-store'
import { useTableStore } from '../connection/table-store'
import BigScreenButton from './options/BigScreenButton.vue'
import { useDeviceSeats } from '../table/seats/device-seats'
import { vHeadline } from '../ui/headline'
import AppearanceDialog from './appearance/AppearanceDialog.vue'
import AppearanceForm from './appearance/AppearanceForm.vue'
import { roleOf } from '../table/seats/role'
import type { AppearanceRequest } from './appearance/request'
import { isolated, listFormat } from '../table/wording'
import SeatBadge from '../ui/SeatBadge.vue'
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import ArrivalFrame from './ArrivalFrame.vue'
import { whyNoSeat } from './why-unavailable'

const props = defineProps<{ table: TableView }>()
const emit = defineEmits<{ enter: [] }>()
const { t, locale } = useI18n()
const profile = useProfileStore()
const store = useTableStore()
const { claim } = useDeviceSeats()

const game = computed(() => findGame(props.table.game))
/** Who is at the table, so that a guest knows that this is the right one. */
const company = computed(() => {
  const names = props.table.players.map(({ name }) => isolated(name))
  return names.length > 0 && listFormat(locale.value).format(names)
})
const taken = computed(() => props.table.players.map(({ portrait }) => portrait))
const why = computed(() => whyNoSeat(props.table))
const asking = ref<Seat | null>(null)
const absent = computed(() =>
  props.table.players.find(({ away }, seat) => away && seat === asking.value),
)

function watchAs(name: string | undefined): void {
  if (name) store.send({ type: 'rename', name })
  emit('enter')
}

function ask(request: AppearanceRequest): void {
  if (asking.value !== null) claim({ type: 'askSeat', seat: asking.value, ...request })
  watchAs(props.table.you.runs ? undefined : request.name)
}
</script>

<template>
  <ArrivalFrame :game>
    <div class="heading">
      <h1 v-headline>{{ game?.title ?? table.game }}</h1>
      <p v-if="table.stage !== 'lobby'">{{ t('lobby.pickSeat') }}</p>
      <p v-else>{{ company ? t('lobby.with', { names: company }) : t('lobby.first') }}</p>
    </div>

    <AppearanceForm
      v-if="table.stage === 'lobby'"
      v-slot="{ request }"
      :label="t('seats.yourName')"
      :start="{ name: profile.name, face: profile.face }"
      :taken
      @submit="(request) => claim({ type: 'sit', ...request })"
    >
      <p v-if="why" role="status">{{ why }}</p>
      <div class="choices">
        <UiButton variant="primary" size="large" submit :disabled="!!why || !store.online">{{
          t('lobby.sit')
        }}</UiButton>
        <UiButton icon="eye" @click="watchAs(request?.name)">{{ t('lobby.watch') }}</UiButton>
      </div>
    </AppearanceForm>

    <template v-else>
      <ul class="seats">
        <li v-for="(player, seat) in table.players" :key="seat">
          <UiButton :class="{ free: player.away || player.bot }" @click="asking = seat">
            <SeatBadge :player :seat>{{ roleOf(player) || t('seats.roles.playing') }}</SeatBadge>
            <UiIcon name="right" />
          </UiButton>
        </li>
      </ul>
      <UiButton icon="eye" @click="watchAs(profile.name)">{{ t('lobby.watch') }}</UiButton>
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
    </template>

    <template #foot><BigScreenButton /></template>
  </ArrivalFrame>
</template>

<style scoped>
.heading p {
  color: var(--text-soft);
  font-size: var(--text-sm);
  text-align: center;
}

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
