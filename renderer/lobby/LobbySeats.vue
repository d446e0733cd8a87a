<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Level } from '#engine/core/bot'
import type { Persona } from '#engine/core/cast'
import { everySeat, type Seat } from '#engine/core/game'
import type { TableView } from '#engine/protocol/host-messages'
import { useProfileStore } from '../connection/profile-store'
import { useTableStore } from '../connection/table-store'
import { useDeviceSeats } from '../table/seats/device-seats'
import AppearanceDialog from './appearance/AppearanceDialog.vue'
import SpectatorList from '../table/seats/SpectatorList.vue'
import UiButton from '../ui/UiButton.vue'
import CharacterDialog from './characters/CharacterDialog.vue'
import FeltTop from './FeltTop.vue'
import QueueButton from './QueueButton.vue'
import SeatEditor from './SeatEditor.vue'
import SeatRing from './SeatRing.vue'
import { hasPlaceForPerson, whyNoBot, whyNoSeat } from './why-unavailable'

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const profile = useProfileStore()
const store = useTableStore()
const { claim } = useDeviceSeats()

const pickable = computed(() =>
  everySeat(props.table.players.length).filter(
    (seat) =>
      props.table.you.runs ||
      store.seated.some((guest) => guest.seat === seat) ||
      (!store.bigScreen && !props.table.players[seat]?.person),
  ),
)
// By name, which no two players share, so that the choice follows a seat that is moved.
const pickedName = ref<string>()
// A bot that is given another character has another name, in the same seat.
watch(
  () => props.table.players,
  (now, was) => {
    const player = now[was.findIndex(({ name, person }) => !person && name === pickedName.value)]
    const isNew = player?.person === false && was.every(({ name }) => name !== player.name)
    if (isNew) pickedName.value = player.name
  },
)
const picked = computed(() => {
  const seat = pickable.value.find((seat) => props.table.players[seat]?.name === pickedName.value)
  const player = props.table.players[seat ?? -1]
  return player && seat !== undefined ? { seat, player } : undefined
})
const seating = ref(false)
const choosing = ref(false)
const seated = computed(() => store.seated.length > 0)
const mayAdd = computed(() => !store.bigScreen && props.table.you.queued === null)

function pick(seat: Seat): void {
  pickedName.value = picked.value?.seat === seat ? undefined : props.table.players[seat]?.name
}

function addBot(persona?: Persona): void {
  const level: Level = props.table.players.findLast(({ bot }) => bot)?.bot ?? 'normal'
  store.send({ type: 'addBot', level, persona })
}
</script>

<template>
  <section class="lobby-seats">
    <SeatRing :table :pickable :picked="picked?.seat" @pick="pick">
      <FeltTop :table />
    </SeatRing>

    <SeatEditor v-if="picked" :table v-bind="picked" />
    <p v-else-if="pickable.length > 0" class="hint">
      {{ t(table.you.runs ? 'lobby.pickAny' : seated ? 'lobby.pickYours' : 'lobby.pickBot') }}
    </p>

    <div class="additions">
      <UiButton
        v-if="table.you.runs"
        icon="bot"
        :why="whyNoBot(table.players.length, table.size)"
        @click="addBot()"
        >{{ t('lobby.addBot') }}</UiButton
      >
      <UiButton
        v-if="table.you.runs"
        icon="people"
        :why="whyNoBot(table.players.length, table.size)"
        @click="choosing = true"
        >{{ t('lobby.chooseBot') }}</UiButton
      >
      <QueueButton v-if="mayAdd && !seated && !hasPlaceForPerson(table)" variant="primary" />
      <UiButton
        v-else-if="mayAdd"
        :variant="seated ? 'secondary' : 'primary'"
        icon="person"
        :why="seated ? whyNoSeat(table) : undefined"
        @click="seating = true"
      >
        {{ t(seated ? 'seats.addPlayer' : 'lobby.takeSeat') }}
      </UiButton>
    </div>
    <SpectatorList :table />

    <CharacterDialog v-if="choosing" :table @choose="addBot" @close="choosing = false" />
    <AppearanceDialog
      v-if="seating"
      :title="t(seated ? 'seats.addPlayer' : 'lobby.takeSeat')"
      :action="t('lobby.sit')"
      :hint="seated ? t('seats.addPlayerHint') : undefined"
      :name="seated ? '' : (table.you.name ?? profile.name)"
      @submit="(request) => claim({ type: 'sit', table: table.number, ...request })"
      @close="seating = false"
    />
  </section>
</template>

<style scoped>
.lobby-seats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.hint {
  color: var(--text-soft);
  font-size: var(--text-sm);
  text-align: center;
  text-wrap: balance;
}

.spectators,
.additions {
  display: flex;
  justify-content: center;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.additions > * {
  flex: 1 1 auto;
  max-width: 24rem;
}
</style>
