<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '../../engine/core/game'
import type { TableView } from '../../engine/protocol/host-messages'
import { findGame } from '../games'
import { useProfileStore } from '../link/profile-store'
import { useTableStore } from '../link/table-store'
import BigScreenButton from '../seats/BigScreenButton.vue'
import { useDeviceSeats } from '../seats/device-seats'
import LikenessDialog from '../seats/LikenessDialog.vue'
import LikenessForm from '../seats/LikenessForm.vue'
import { roleOf } from '../seats/role'
import type { Wish } from '../seats/wish'
import SeatBadge from '../ui/SeatBadge.vue'
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import DoorFrame from './DoorFrame.vue'
import { whyNoSeat } from './vacancy'

const props = defineProps<{ table: TableView }>()
const emit = defineEmits<{ enter: [] }>()
const { t } = useI18n()
const profile = useProfileStore()
const store = useTableStore()
const { claim } = useDeviceSeats()

const title = computed(() => findGame(props.table.game)?.title ?? props.table.game)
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

function ask(wish: Wish): void {
  if (asking.value !== null) claim({ type: 'askSeat', seat: asking.value, ...wish })
  watchAs(props.table.you.runs ? undefined : wish.name)
}
</script>

<template>
  <DoorFrame>
    <div class="heading">
      <p class="eyebrow">{{ t(table.stage === 'lobby' ? 'lobby.tonight' : 'lobby.underWay') }}</p>
      <h1>{{ title }}</h1>
    </div>

    <LikenessForm
      v-if="table.stage === 'lobby'"
      v-slot="{ wish }"
      :label="t('seats.yourName')"
      :start="{ name: profile.name, face: profile.face }"
      :taken
      @submit="(wish) => claim({ type: 'sit', ...wish })"
    >
      <p v-if="why" role="status">{{ why }}</p>
      <div class="choices">
        <UiButton variant="primary" size="large" submit :disabled="!!why || !store.online">{{
          t('lobby.sit')
        }}</UiButton>
        <UiButton icon="eye" @click="watchAs(wish?.name)">{{ t('lobby.watch') }}</UiButton>
      </div>
    </LikenessForm>

    <template v-else>
      <p>{{ t('lobby.pickSeat') }}</p>
      <ul class="seats">
        <li v-for="(player, seat) in table.players" :key="seat">
          <UiButton :class="{ free: player.away || player.bot }" @click="asking = seat">
            <SeatBadge :player :seat>{{ roleOf(player) || t('seats.roles.playing') }}</SeatBadge>
            <UiIcon name="right" />
          </UiButton>
        </li>
      </ul>
      <UiButton icon="eye" @click="watchAs(profile.name)">{{ t('lobby.watch') }}</UiButton>
      <LikenessDialog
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
  </DoorFrame>
</template>

<style scoped>
.heading {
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
